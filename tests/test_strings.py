import ast
import gettext
import io
import re
from string import Formatter

import pytest

from alkort import words
from alkort.words.cards import name
from alkort.words.play import tricks
from tools.paths import ROOT
from tools.site.page import every_string
from tools.strings import catalogues


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.fixture(scope="module")
def in_use():
    return {(message.id, message.context) for message in every_string() if message.id}


@pytest.mark.parametrize("lang", catalogues.TRANSLATED)
def test_the_catalogues_translate_exactly_the_strings_in_use(lang, in_use):
    translated = {(message.id, message.context) for message in catalogues.finished(lang) if message.id}
    assert in_use - translated == set(), "run `make strings`, and translate these"
    assert translated - in_use == set(), "run `make strings` to drop these"


def sentences(node):
    """Every literal that reads like one, but for docstrings and what only a programmer sees."""
    if isinstance(node, ast.Raise | ast.Assert) or (
        isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    ):
        return
    if isinstance(node, ast.Constant) and re.match("[A-Z][a-z’]+( [a-z]|[.!…]$)", str(node.value)):
        yield node.value
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_"):
        yield from (argument.value for argument in node.args if isinstance(argument, ast.Constant))
    for child in ast.iter_child_nodes(node):
        yield from sentences(child)


def test_no_sentence_escapes_the_catalogue_by_being_unmarked_or_inside_an_f_string(in_use):
    known = {form for message, _context in in_use for form in forms(message)}
    folders = ("app", "coach", "table", "ui", "words")
    files = [file for folder in folders for file in (ROOT / "alkort" / folder).rglob("*.py")]
    found = {text for file in files for text in sentences(ast.parse(file.read_text("utf-8")))}
    assert len(found) > 300
    assert found - known == set()


@pytest.mark.parametrize("lang", catalogues.TRANSLATED)
def test_a_translation_keeps_its_placeholders(lang):
    for message in filter(lambda message: message.id, catalogues.finished(lang)):
        assert fields(forms(message.string)[-1]) == fields(forms(message.id)[-1]), message.id
        assert fields(forms(message.string)[0]) <= fields(forms(message.id)[-1]), message.id


def test_icelandic_has_its_own_plurals_and_card_names():
    words.use_catalogue(gettext.GNUTranslations(io.BytesIO(catalogues.compiled("is"))))
    try:
        assert list(map(tricks, (1, 2, 11, 21))) == ["1 slagur", "2 slagir", "11 slagir", "21 slagur"]
        assert name("KD") == "tígulkóngur"
    finally:
        words.use_catalogue(gettext.NullTranslations())
