"""Figures as each language writes them."""

from alkort.words import _


def decimal(thousandths: int, *, signed: bool = False, places: int = 2) -> str:
    """
    >>> decimal(1234), decimal(-56), decimal(-4), decimal(250, signed=True, places=1)
    ('1.23', '−0.06', '0.00', '+0.3')
    """
    rounded = (abs(thousandths) * 10**places + 500) // 1000
    sign = "" if not rounded else "−" if thousandths < 0 else "+" if signed else ""
    whole, fraction = divmod(rounded, 10**places)
    return sign + _("{whole}.{hundredths}").format(whole=whole, hundredths=f"{fraction:0{places}}")
