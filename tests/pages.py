"""A run's tables and pages, judged by the programs that will read them: pdfLaTeX and Chromium."""

import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest


def require(program):
    if not (path := shutil.which(program)):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is missing: env/system-packages --tests")
    return path


def assert_compiles(tables, folder):
    body = "\n\\clearpage\n".join(path.read_text() for path in tables)
    for packages in "booktabs", "booktabs,graphicx":
        preamble = f"\\documentclass{{article}}\\usepackage{{{packages}}}\\begin{{document}}\n"
        (folder / "all.tex").write_text(preamble + body + "\\end{document}\n")
        command = [require("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", "-no-shell-escape", "all.tex"]
        result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
        assert tables and result.returncode == 0, result.stdout[-1500:]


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
