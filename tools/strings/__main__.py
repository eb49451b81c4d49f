"""Update the catalogues from the code: `make strings`, or `make strings ARGS=coach` for one area."""

import argparse

from babel.messages.pofile import write_po

from tools.strings import catalogues
from tools.strings.extraction import AREAS, templates

HEADER = "# Alkort's translations. They are model-written, and await a native speaker."


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", nargs="?", choices=AREAS)
    wanted = parser.parse_args().area
    for area, template in templates().items():
        for lang in catalogues.TRANSLATED if wanted in (None, area) else ():
            path = catalogues.FOLDER / lang / f"{area}.po"
            catalogue = catalogues.read(path)
            catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
            catalogue.header_comment, catalogue.project, catalogue.version = HEADER, "Alkort", ""
            catalogue.last_translator = catalogue.language_team = "The Alkort contributors"
            catalogue.msgid_bugs_address = ""
            with path.open("wb") as file:
                write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
            missing = sum(
                not message.string or not all(message.string) for message in catalogue if message.id
            )
            print(f"{lang}/{path.name}: {len(catalogue)} strings, {missing} to translate")


if __name__ == "__main__":
    main()
