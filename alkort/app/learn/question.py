from alkort.app.learn.decisions import share_question

__all__ = ["share_question"]
