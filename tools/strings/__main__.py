"""Update the catalogues from the code: `make strings`."""

from babel.messages.pofile import write_po

from tools.site.page import every_string
from tools.strings import catalogues

HEADER = "# Alkort's translations. They are model-written, and await a native speaker."


def main() -> None:
    for lang in catalogues.TRANSLATED:
        catalogue = catalogues.read(lang)
        catalogue.update(every_string(), no_fuzzy_matching=True, update_creation_date=False)
        catalogue.header_comment, catalogue.project, catalogue.version = HEADER, "Alkort", ""
        catalogue.last_translator = catalogue.language_team = "The Alkort contributors"
        catalogue.msgid_bugs_address = ""
        with catalogues.path_of(lang).open("wb") as file:
            # Sorted and without locations, so that moving code changes nothing here.
            write_po(file, catalogue, width=110, ignore_obsolete=True, no_location=True, sort_output=True)
        missing = sum(not catalogues.is_translated(message) for message in catalogue if message.id)
        print(f"{lang}: {len(catalogue)} strings, {missing} to translate")


if __name__ == "__main__":
    main()
