import gettext
import io
from string import Formatter

import pytest

from alkort import words
from alkort.words.cards import name
from alkort.words.play import tricks
from tools.strings import catalogues
from tools.strings.extraction import template


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def fields(text):
    return {field for _, field, _, _ in Formatter().parse(text) if field}


@pytest.fixture(scope="module")
def in_use():
    return {(message.id, message.context) for message in template() if message.id}


@pytest.mark.parametrize("lang", catalogues.TRANSLATED)
def test_the_catalogues_translate_exactly_the_strings_in_use(lang, in_use):
    translated = {(message.id, message.context) for message in catalogues.finished(lang) if message.id}
    assert in_use - translated == set(), "run `make strings`, and translate these"
    assert translated - in_use == set(), "run `make strings` to drop these"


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
