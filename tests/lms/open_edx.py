"""Open edX's LTI platform on loopback: `python open_edx.py PORT CERTIFICATE DATABASE`.

It needs a Python with requirements/open-edx.txt. The login, keys, access tokens, deep linking and
grades are lti-consumer-xblock's own Django views. This file stands in for the rest of Open edX:
a course with two components, its page, and its gradebook.
"""

import socket
import ssl
import sys
from socketserver import ThreadingMixIn
from types import SimpleNamespace
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer, make_server

import django
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse, JsonResponse
from django.urls import include, path
from django.utils.html import format_html

PORT, CERTIFICATE, DATABASE = sys.argv[1:]
COURSE = "course-v1:School+Maths+2027"
grades, components = {}, {}

settings.configure(
    ALLOWED_HOSTS=["127.0.0.1"],
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATABASE}},
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "lti_consumer"],
    LMS_ROOT_URL=f"https://127.0.0.1:{PORT}",
    LOGGING={
        "version": 1,
        "disable_existing_loggers": False,
        "handlers": {"out": {"class": "logging.StreamHandler"}},
        "root": {"handlers": ["out"]},
    },
    MIDDLEWARE=["__main__.logged_in"],
    MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "lti_consumer"]),
    PLATFORM_NAME="Open edX",
    ROOT_URLCONF="__main__",
    SECRET_KEY="only for tests",
    TEMPLATES=[{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}],
    USAGE_ID_PATTERN=r"(?P<usage_id>[^/]+)",
)
django.setup()

from lti_consumer import api, models  # noqa: E402
from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.plugin import compat  # noqa: E402


def component_at(location):
    def keep_grade(user, share, *_):
        grades.setdefault(location.block_id, {})[user] = share

    return SimpleNamespace(
        **{"display_name": "Switch or Stay", "weight": 1, "has_score": True},
        **{"is_past_due": lambda: False, "max_score": lambda: 1},
        set_user_module_score=keep_grade,
        scope_ids=SimpleNamespace(usage_id=location),
    )


compat.load_enough_xblock = compat.load_block_as_user = component_at
compat.get_user_from_external_user_id = str
compat.user_has_studio_write_access = lambda *_: True


def logged_in(view):
    def with_user(request):
        request.user = None
        return view(request)

    return with_user


def studio(request):
    """Takes the tool's addresses, and answers with what Studio would show of the platform's."""
    passport = models.Lti1p3Passport.objects.create(lti_1p3_tool_keyset_url=request.GET["keys"])
    for name in ("first", "second"):
        components[name] = models.LtiConfiguration.objects.create(
            location=f"block-v1:School+Maths+2027+type@lti_consumer+block@{name}",
            version="lti_1p3",
            config_store="CONFIG_ON_DB",
            lti_1p3_passport=passport,
            lti_1p3_oidc_url=request.GET["login"],
            lti_1p3_launch_url=request.GET["launch"],
            lti_advantage_deep_linking_enabled=name == "first",
            lti_advantage_deep_linking_launch_url=request.GET["deep-linking"],
        )
    shown = api.get_lti_1p3_launch_info(launch_data("first", "administrator", "instructor"))
    return JsonResponse(shown | {"issuer": settings.LMS_ROOT_URL})


def launch_data(component, user, role):
    configuration = components[component]
    return Lti1p3LaunchData(
        *(user, role, configuration.config_id, str(configuration.location)),
        name=user.title(),
        context_id=COURSE,
        context_title="Maths 2027",
    )


def course(request, component, user, role):
    data = launch_data(component, user, role)
    if "choose" in request.GET:
        address = api.get_lti_1p3_launch_start_url(data, deep_link_launch=True)
    else:
        address = api.get_lti_1p3_content_url(data)
    return HttpResponse(format_html('<iframe src="{}" width="800" height="600"></iframe>', address))


urlpatterns = [
    path("api/", include(("lti_consumer.plugin.urls", "lti_consumer"))),
    path("studio", studio),
    path("course/<component>/<user>/<role>", course),
    path("grades", lambda _request: JsonResponse(grades)),
]


class Server(ThreadingMixIn, WSGIServer):
    daemon_threads = True

    def handle_error(self, *_):
        """Chromium drops its first handshake, as it does not know the certificate."""


class QuietHandler(WSGIRequestHandler):
    def log_request(self, *_):
        pass


def main():
    look_up = socket.getaddrinfo
    socket.getaddrinfo = lambda _host, *rest: look_up("127.0.0.1", *rest)  # The tool's name too.
    call_command("migrate", run_syncdb=True, verbosity=0)
    server = make_server("127.0.0.1", int(PORT), get_wsgi_application(), Server, QuietHandler)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(CERTIFICATE)
    server.socket = context.wrap_socket(server.socket, True, do_handshake_on_connect=False)
    print("Serving", flush=True)
    server.serve_forever()


main()
