"""The build, step by step. A file is made after those whose addresses it holds."""

import copy
import tempfile
from pathlib import Path

from alkort.bots.kernel.host import module_file
from tools.paths import STATIC
from tools.runtime import Runtime
from tools.runtime.rehearsal import Profile
from tools.site import page, warm_up
from tools.site.bundle import bundle
from tools.site.folder import SiteFolder
from tools.site.headers import headers_file
from tools.site.icons import add_manifest
from tools.site.licenses import licenses_file
from tools.site.offline import add_service_worker
from tools.site.together import add_together, with_relays


def build(out: Path, *, defers: bool = True) -> str:
    """Write the site to `out`, and return the name of the release. To defer nothing saves the rehearsal."""
    site = SiteFolder()
    _add_styles(site)
    add_manifest(site)
    for picture in sorted(STATIC.glob("*.png")):
        # Other sites link to these, so their addresses must outlast the release.
        site.add(picture.name, picture.read_bytes())
    site.add("licenses.txt", licenses_file())
    add_together(site)
    runtime = Runtime(page.package_files())

    def site_to_rehearse() -> SiteFolder:
        unsplit = copy.deepcopy(site)
        _add_game(unsplit, runtime, profile=None)
        return unsplit

    release = _add_game(site, runtime, runtime.profile(site_to_rehearse if defers else None))
    add_service_worker(site)
    site.add("404.html", page.not_found())
    site.add("_headers", with_relays(headers_file()))
    site.write(out)
    return release


def _add_styles(site: SiteFolder) -> None:
    with tempfile.TemporaryDirectory() as art:
        page.write_art(Path(art))
        site.add_bundled(bundle(sorted(STATIC.glob("css/*.css")), art=Path(art)))


def _add_game(site: SiteFolder, runtime: Runtime, profile: Profile | None) -> str:
    """Add the runtime, the scripts and the pages. Returns the name of the release."""
    kernel = module_file().read_bytes()
    kernel_file = {"address": site.add_hashed("kernel.wasm", kernel), "size": len(kernel)}
    about = runtime.add_to(site, profile) | {"kernel": kernel_file}
    modules = {
        "alkort:menu": page.menu_data(),
        "alkort:runtime": about,
        "alkort:warm-up": warm_up.questions(),
    }
    # Classic scripts rather than modules, so that a page opened from disk can still say what is wrong.
    site.add_bundled(bundle([STATIC / "js" / name for name in page.SCRIPTS], modules=modules, format="iife"))
    for name, html in page.pages(dict(site.addresses)).items():
        site.add(name, html)
    return str(about["release"])
