from alkort.app.shell.routes import Place

__all__ = ["Place"]
