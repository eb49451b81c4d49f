from alkort.table.seating import SUBSTITUTE_LEVEL

__all__ = ["SUBSTITUTE_LEVEL"]
