project:
  type: website
  output-dir: _docs
  resources: ["*.bib", "*.csv", inventory.yaml, LICENSE, CITATION.cff, data_manifest.yaml]

format:
  html:
    theme: [cosmo, site.scss]
    toc: true
    # MathML needs no script from elsewhere, so formulas show offline.
    html-math-method: mathml
    code-overflow: wrap
    # With no icon named, a browser asks for one and logs an error.
    include-in-header: {text: '<link rel="icon" href="data:,">'}
    grid: {body-width: 1000px}

website:
  title: replicata
  search: true
  sidebar: {style: floating, collapse-level: 1}

metadata-files: [sidebar.yml]
