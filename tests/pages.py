"""A run's tables, figures and pages, judged by the programs that will read them: pdfLaTeX and Chromium."""

import math
import os
import re
import shutil
import subprocess
import zlib
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest


def require(program):
    if not (path := shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is missing: env/system-packages --tests")
    return path


def _drawing_commands(pdf):
    """The content streams of a PDF that draw text."""
    found = re.findall(rb"/FlateDecode(?:(?!endobj).)*?stream\r?\n(.*?)endstream", pdf, re.DOTALL)
    return b"\n".join(stream for stream in map(zlib.decompress, found) if re.search(rb"\sTf\s", stream))


def _assert_text_is_legible(pdf, name):
    """No text is under 7 pt, by its font's size and by the matrix that it is drawn under."""
    matrices, sizes = [1.0], []
    commands = rb"(?<!\S)(?:([qQ])|((?:[-\d.e]+\s+){6})cm|/F\d+\s+([\d.]+)\s+Tf)(?!\S)"
    for saving, matrix, size in re.findall(commands, re.sub(rb"(?s)\((?:\\.|[^\\)])*\)", b"", _drawing_commands(pdf))):
        if saving:
            matrices = matrices + matrices[-1:] if saving == b"q" else matrices[:-1]
        elif matrix:
            matrices[-1] *= math.hypot(*map(float, matrix.split()[2:4]))
        else:
            sizes.append(float(size) * matrices[-1])
    assert bool(sizes) == (b"/Type /Font" in pdf), name
    assert min(sizes, default=7) > 6.999, f"{name} has text of {min(sizes):.1f} pt"


# ACL's page, in Computer Modern, which is wider than its Times, and as short as the page of LaTeX's article.
_PAPER = r"""\pdfobjcompresslevel=0
\documentclass[11pt,twocolumn]{article}\usepackage{booktabs,graphicx}
\setlength{\textwidth}{6.3in}\setlength{\columnsep}{0.24in}\setlength{\textheight}{550pt}
\begin{document}
"""


def assert_compiles(tables, folder):
    """The tables compile in a two-column paper, with no text under 7 pt and nothing past a column or page."""
    body = "".join(f"\\typeout{{Table {path.name}}}\n{path.read_text()}\\clearpage\n" for path in tables)
    (folder / "all.tex").write_text(_PAPER + body + "\\end{document}\n")
    command = [require("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "all.tex"]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert tables and result.returncode == 0, result.stdout[-1500:]
    for log in result.stdout.split("\nTable "):
        assert not re.search("Overfull|Float too large|multiply defined", log), log[:1500]
    _assert_text_is_legible((folder / "all.pdf").read_bytes(), "A table")


def assert_figures_fit(pdf_paths):
    """Each figure is no wider than a page's text, with no text under 7 pt, all in embedded TrueType fonts."""
    assert pdf_paths
    for path in pdf_paths:
        pdf = path.read_bytes()
        width = float(re.search(rb"/MediaBox \[\s*0 0 ([\d.]+)", pdf)[1]) / 72
        assert width <= 6.3001, f"{path.name} is {width:.2f} inches wide"
        kinds = re.findall(rb"/Subtype /(Type1|Type3|TrueType|CIDFontType\d)", pdf)
        assert set(kinds) <= {b"CIDFontType2", b"TrueType"}, f"{path.name} has the fonts {kinds}"
        assert pdf.count(b"/FontFile2") == len(kinds), f"{path.name} leaves a font out"
        _assert_text_is_legible(pdf, path.name)


def start_browser():
    from selenium import webdriver

    options = webdriver.ChromeOptions()
    options.binary_location = require("chromium")
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking"]
    flags += [
        "--disable-component-update",
        "--disable-sync",
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    ]
    for flag in flags + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(require("chromedriver")))


# Whatever reaches past the window must lie in a box that scrolls.
_CUT_OFF = """
const scrolls = node => node && (getComputedStyle(node).overflowX === "auto" || scrolls(node.parentElement));
const width = document.documentElement.clientWidth;
return [...document.body.querySelectorAll("*")]
  .filter(node => node.getBoundingClientRect().right > width + 1 && !scrolls(node.parentElement))
  .map(node => node.outerHTML.slice(0, 100));
"""


def assert_fits(browser, address):
    """The page is no wider than a phone or a laptop, and logs no error."""
    for width in 390, 1280:
        screen = {"width": width, "height": 800, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        browser.get(address)
        assert browser.execute_script("return document.documentElement.scrollWidth") <= width
        assert browser.execute_script(_CUT_OFF) == []
    assert [entry for entry in browser.get_log("browser") if entry["level"] == "SEVERE"] == []


def assert_fits_and_links(browser, page):
    assert_fits(browser, page.resolve().as_uri())
    links = [urlparse(link) for link in browser.execute_script("return [...document.links].map(link => link.href)")]
    for link in (link for link in links if link.scheme == "file"):
        assert Path(url2pathname(link.path)).is_file(), link
        assert not link.fragment or browser.find_elements("id", link.fragment), link
    if page.name == "report.html":
        linked = {Path(url2pathname(link.path)) for link in links}
        assert {*page.resolve().parent.glob("tables/*"), *page.resolve().parent.glob("figures/*")} <= linked
