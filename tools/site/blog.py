"""The sample blog post, which shows each kind of embed and link in use."""

import jinja2

from alkort.words import LANGUAGES, page_name
from tools.paths import STATIC


def pages(assets: dict[str, str]) -> dict[str, str]:
    """The post in each language, by its file name."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(STATIC / "pages"), autoescape=True, undefined=jinja2.StrictUndefined
    )
    templates.globals.update(assets=assets, languages=LANGUAGES, page_name=page_name)
    return {
        page_name("blog", lang): templates.get_template(f"blog-{lang}.html").render(lang=lang)
        for lang in LANGUAGES
    }
