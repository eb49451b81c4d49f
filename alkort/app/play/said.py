from alkort.app.play.feedback import Feedback as Said

__all__ = ["Said"]
