"""The HTML that a blogger pastes. It is only ever shown as text."""

from collections.abc import Mapping

PICTURE = "preview.png"
_FRAME_STYLE = (
    "display:block;width:100%;max-width:800px;height:clamp(480px,75vw,600px);border:0;border-radius:12px"
)


def address(site: str, options: Mapping[str, str]) -> str:
    """Options come from closed lists, so they need no quoting. Empty ones are left to the reader."""
    query = "&".join(f"{name}={value}" for name, value in options.items() if value)
    return f"{site}?{query}" if query else site


def embedded_address(site: str, options: Mapping[str, str]) -> str:
    return address(site, {"embed": "1", **options})


def frame(site: str, options: Mapping[str, str], title: str) -> str:
    """The width and height attributes serve where a blog strips the style."""
    source = _quoted(embedded_address(site, options))
    size = f'width="100%" height="560" style="{_FRAME_STYLE}"'
    return f'<iframe src={source} title={_quoted(title)} loading="lazy" {size}></iframe>'


def picture_link(site: str, options: Mapping[str, str], title: str) -> str:
    size = 'width="600" height="315" style="max-width:100%;height:auto"'
    picture = f'<img src={_quoted(site + PICTURE)} alt={_quoted(title)} loading="lazy" {size}>'
    return f"<a href={_quoted(address(site, options))}>{picture}</a>"


def _quoted(text: str) -> str:
    return '"' + text.replace("&", "&amp;").replace('"', "&quot;").replace("<", "&lt;") + '"'
