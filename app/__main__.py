from app.cli import main

main(prog_name="switch-or-stay")
