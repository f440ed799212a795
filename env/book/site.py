"""nbdev renders only `nbs/`, so the README, the manual and the papers are copied in beside the library."""

import re
import shutil
from html import escape
from pathlib import Path
from typing import Any

import nbformat
import yaml

from replicata.runs.catalogue import slugs


def _relinked(text: str) -> str:
    text = re.sub(r"\]\(((?:\.\./)+)nbs/", r"](\1", text)
    return re.sub(r"\]\(((?:\.\./)*)README\.md", r"](\1index.md", text)


def _with_alt_texts(text: str) -> str:
    """Quarto makes an image's words its caption, and leaves its alt text empty."""
    return re.sub(r"(?m)^!\[(.*)\]\(\S+\)$", lambda image: f'{image[0]}{{fig-alt="{escape(image[1])}"}}', text)


def _with_linked_files(html: str, slug: str) -> str:
    return re.sub(r"<code>(tables/[\w-]+\.csv|claims\.csv)</code>", rf'<a href="{slug}/\1"><code>\1</code></a>', html)


def _describe_pictures(notebook: Any) -> None:
    """Give each picture an alt text: its caption or, where it has none, the heading above it."""
    heading = ""
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            heading = [heading, *re.findall(r"(?m)^#+ (.*)", cell.source)][-1]
        for content in (output.get("data", {}) for output in cell.get("outputs", [])):
            if picture := content.pop("image/png", None):
                caption = content.get("text/plain", "<")
                words = f"A figure of the section “{heading}”" if caption.startswith("<") else caption
                content["text/html"] = f'<img alt="{escape(words)}" src="data:image/png;base64,{picture.strip()}">'


def _as_page(path: Path) -> Any:
    notebook = nbformat.read(path, 4)
    _describe_pictures(notebook)
    heading, _, notebook.cells[0].source = notebook.cells[0].source.partition("\n")
    for cell in notebook.cells:
        cell.source = _relinked(cell.source).strip()
    # Without these, the build would run the paper again and drop its outputs.
    front = {"title": heading.lstrip("# "), "skip_showdoc": True, "skip_exec": True}
    notebook.cells.insert(0, nbformat.v4.new_raw_cell(f"---\n{yaml.safe_dump(front)}---"))
    return notebook


def _paper(checkout: Path, slug: str, folder: Path) -> None:
    """A paper's page, and beside it the files that the page links to."""
    notebook = _as_page(checkout / f"paper_reproductions/{slug}.ipynb")
    for content in (output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])):
        if "text/html" in content:
            content["text/html"] = _with_linked_files(content["text/html"], slug)
    own = checkout / "paper_reproductions" / slug
    shutil.copytree(own / "tables", folder / slug / "tables")
    for name in "citation.bib", "claims.csv", "inventory.yaml":
        shutil.copy(own / name, folder / slug)
    nbformat.write(notebook, folder / f"{slug}.ipynb")
    if (own / "own.ipynb").exists():
        nbformat.write(_as_page(own / "own.ipynb"), folder / slug / "own.ipynb")


def _stage(path: Path) -> None:
    # As plain cells, the source shows without nbdev running it to repeat each signature.
    notebook = nbformat.read(path, 4)
    _describe_pictures(notebook)
    notebook.cells = [cell for cell in notebook.cells if not re.match(r"#\| (export|default_exp)\b", cell.source)]
    for cell in notebook.cells:
        # On the site, the manual lies inside the library's folder.
        cell.source = cell.source.removeprefix("#| exports\n").replace("../docs/", "docs/")
    nbformat.write(notebook, path)


def _section(folder: Path, pages: Path) -> dict[str, Any]:
    """A folder of notebooks as a part of the sidebar, with its folders after them."""
    notebooks = [path.relative_to(pages).as_posix() for path in sorted(folder.glob("*.ipynb"))]
    inner = [_section(path, pages) for path in sorted(folder.iterdir()) if path.is_dir()]
    return {"section": folder.name, "contents": [*notebooks, *inner]}


def assemble(checkout: Path, target: Path) -> None:
    """A project in `target` that `nbdev_docs` can build."""
    shutil.copytree(checkout / "nbs", pages := target / "nbs", ignore=shutil.ignore_patterns(".*"))
    for path in pages.rglob("*.ipynb"):
        _stage(path)
    shutil.copytree(checkout / "replicata", target / "replicata")
    shutil.copytree(checkout / "docs", pages / "docs")
    shutil.copytree(checkout / "benchmarks", pages / "benchmarks", ignore=shutil.ignore_patterns("*.py", "_*"))
    shutil.copy(checkout / "settings.ini", target)
    shutil.copy(checkout / "README.md", pages / "index.md")
    for name in "CHANGELOG.md", "LICENSE", "CITATION.cff", "data_manifest.yaml":
        shutil.copy(checkout / name, pages)
    for page in [*pages.glob("*.md"), *pages.glob("docs/*.md")]:
        heading, _, body = _with_alt_texts(_relinked(page.read_text(encoding="utf-8"))).partition("\n")
        page.write_text(f"---\n{yaml.safe_dump({'title': heading.lstrip('# ')})}---\n{body}", encoding="utf-8")
    for slug in slugs():
        _paper(checkout, slug, pages / "paper_reproductions")
    manual = list(dict.fromkeys(re.findall(r"\]\((docs/[\w-]+\.md)", (pages / "index.md").read_text(encoding="utf-8"))))
    shared = sorted({path.parent.name for path in pages.glob("*/[0-9]*.ipynb")})
    sections = {
        "Papers": [f"paper_reproductions/{slug}.ipynb" for slug in slugs()],
        "Manual": [*manual, "CHANGELOG.md"],
        "The papers' methods": [_section(pages / "papers" / slug, pages) for slug in slugs()],
        "Shared library": [path.name for path in sorted(pages.glob("*.ipynb"))]
        + [_section(pages / name, pages) for name in shared],
    }
    contents = ["index.md", *({"section": name, "contents": listed} for name, listed in sections.items())]
    (pages / "sidebar.yml").write_text(
        yaml.safe_dump({"website": {"sidebar": {"contents": contents}}}), encoding="utf-8"
    )


def without_remote_scripts(page: str) -> str:
    """A built page without the scripts that it would fetch from elsewhere, or the line that sets those up.

    Quarto adds them for widgets, which no page here has.
    """
    page = re.sub(r'<script src="https?://[^>]*></script>\n?', "", page)
    return re.sub(r"<script[^>]*>define\('jquery'.*?</script>\n?", "", page)


def finish(site: Path) -> None:
    """Make a built site self-contained."""
    for path in site.rglob("*.html"):
        path.write_text(without_remote_scripts(path.read_text(encoding="utf-8")), encoding="utf-8")
