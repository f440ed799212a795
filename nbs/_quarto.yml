project:
  type: website
  output-dir: _docs
  resources: ["*.bib", "*.csv", LICENSE, CITATION.cff, data_manifest.yaml]

format:
  html:
    theme: [cosmo, site.scss]
    toc: true
    # MathML needs no script from elsewhere, so formulas show offline.
    html-math-method: mathml
    code-overflow: wrap
    grid: {body-width: 1000px}

website:
  title: replicata
  search: true
  sidebar: {style: floating, collapse-level: 1}

metadata-files: [sidebar.yml]
