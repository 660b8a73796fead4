"""Starting the server from the command line, and printing its addresses."""

import errno
import io
import sys
import webbrowser
from contextlib import closing, suppress
from dataclasses import replace

import click
import segno

from app import network
from app.hosting import console, server
from app.hosting.claims import Claim, Reservation
from app.settings import Settings

_SPARE_PORTS = 20
_WINDOWS_DENIES = 10013  # For a port that is held exclusively, or in a range that it has set aside.


def serve(settings: Settings, *, opening: bool) -> None:
    """Run the server. ``opening`` is for a teacher who double-clicked, and gave no options."""
    with console.prepared() as has_colours, closing(Claim(settings.data_dir)) as claim:
        if not opening:
            claim.take()
        elif running_at := claim.take_or_find_holder():
            click.echo(f"Switch or Stay is already running at {running_at}")
            webbrowser.open(f"{running_at}/teach")
            return
        with closing(_reserve(settings, may_move=opening)) as reserved:
            settings = replace(settings, port=reserved.port)
            url = network.local_url(settings)
            if settings.will_lose_classes:
                click.echo(_temporary_disk_warning(settings), err=True)

            def announce() -> None:
                claim.note(url)
                advice = _for_a_teacher(settings) if opening else _for_a_terminal(settings)
                lines = [f"Switch or Stay is running at {url}", *advice]
                click.echo("\n".join(lines), color=None if has_colours else False)
                if opening:
                    webbrowser.open(f"{url}/teach")

            server.serve(settings, reserved, when_ready=announce)


def _reserve(settings: Settings, *, may_move: bool) -> Reservation:
    host, wanted = settings.host, settings.port
    try:
        return Reservation(host, wanted)
    except (OSError, TypeError) as error:
        code = getattr(error, "errno", None)
        if may_move and code in (errno.EADDRINUSE, _WINDOWS_DENIES):
            for port in range(wanted + 1, min(wanted + _SPARE_PORTS, 65535) + 1):
                with suppress(OSError):
                    reserved = Reservation(host, port)
                    click.echo(f"Another program has port {wanted}, so this uses {port}.", err=True)
                    return reserved
        problem = f"Cannot listen on {host} port {wanted}: {error}"
        if code == errno.EADDRINUSE:
            problem = f"Port {wanted} is already in use. Choose another with --port."
        raise click.ClickException(problem) from error


def _temporary_disk_warning(settings: Settings) -> str:
    return (
        f"WARNING: {settings.data_dir} is on a temporary disk, so EVERY CLASS WILL BE LOST when "
        "this container is replaced. Mount a named volume there, or set DATABASE_URL."
    )


def _for_a_teacher(settings: Settings) -> list[str]:
    lines = [
        "",
        "    Leave this window open while you teach. You can minimise it.",
        "    To stop, close this window. Your classes are saved as you go.",
        "",
        "Your page is opening in your web browser. If it does not, go to",
        f"{network.local_url(settings)}/teach",
        "If the computer asks whether to allow network connections, allow them.",
        "Students' phones cannot join without that.",
    ]
    if not settings.database_url:
        # Resolved, because the Microsoft Store's Python is given a private copy of the folder.
        lines += ["", f"Classes are kept in {settings.data_dir.resolve()}"]
    return lines


def _for_a_terminal(settings: Settings) -> list[str]:
    if settings.proxies:
        site = (network.shared_urls(settings) or ["https://YOUR-DOMAIN"])[0]
        return [f"To start a class, open {site}/teach"]
    lines = [f"To start a class, open {network.local_url(settings)}/teach"]
    if urls := network.shared_urls(settings):
        lines += [f"Students join at {urls[0]}/join", _qr_code(f"{urls[0]}/join")]
        lines += [f"If phones cannot reach that, try {url}/join" for url in urls[1:]]
    elif settings.host == network.EVERY_INTERFACE:
        lines.append("This computer is on no network, so students cannot reach it yet.")
    else:
        lines.append("Only this computer can reach it. For a class, start it with --lan.")
    return [*lines, "Press Ctrl-C to stop."]


def _qr_code(link: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(link).terminal(drawing, compact=True)
    try:
        drawing.getvalue().encode(sys.stdout.encoding)
    except UnicodeError:
        return "(This terminal cannot draw the QR code. The projector page shows one.)"
    # Fixed colours, because scanners expect dark on light whatever the terminal's theme.
    rows = drawing.getvalue().splitlines()
    return "\n".join(click.style(row, fg="bright_white", bg="black") for row in rows)
