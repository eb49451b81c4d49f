"""`make release`: the wheel, and a zip of the site that is in it."""

import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from tools.paths import BUILD, ROOT
from tools.site.folder import BuildError

RELEASE = BUILD / "release"
SITE_IN_WHEEL = "alkort/cli/site/"


def site_zip(wheel: Path) -> Path:
    """Write the zip beside the wheel. The page is at its top, where a host that takes a zip looks for it."""
    version = wheel.name.split("-")[1]
    path = wheel.with_name(f"alkort-{version}-site.zip")
    with ZipFile(wheel) as package:
        entries = [entry for entry in package.infolist() if entry.filename.startswith(SITE_IN_WHEEL)]
        if not entries:
            raise BuildError(f"{wheel.name} has no site in it.")
        with ZipFile(path, "w", ZIP_DEFLATED) as site:
            for entry in entries:
                content = package.read(entry)
                entry.filename = entry.filename.removeprefix(SITE_IN_WHEEL)
                site.writestr(entry, content)
    return path


def main() -> None:
    shutil.rmtree(RELEASE, ignore_errors=True)
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", str(RELEASE)]
    subprocess.run(command, cwd=ROOT, check=True)
    (wheel,) = RELEASE.glob("*.whl")
    print(f"Wrote {wheel}\n  and {site_zip(wheel)}")


if __name__ == "__main__":
    try:
        main()
    except (BuildError, subprocess.CalledProcessError) as error:
        sys.exit(f"The release was not built: {error}")
