from app.factory import create_app

application = app = create_app()
