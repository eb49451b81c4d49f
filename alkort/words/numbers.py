"""Figures as each language writes them."""

from alkort.words import _


def decimal(thousandths: int) -> str:
    """
    >>> decimal(1234), decimal(-56), decimal(-4)
    ('1.23', '−0.06', '0.00')
    """
    whole, hundredths = divmod((abs(thousandths) + 5) // 10, 100)
    sign = "−" if thousandths <= -5 else ""
    return sign + _("{whole}.{hundredths}").format(whole=whole, hundredths=f"{hundredths:02}")
