project:
  type: website
  output-dir: _docs
  resources: ["*.bib", LICENSE, CITATION.cff, data_manifest.yaml]

format:
  html:
    theme: cosmo
    toc: true
    # MathML needs no script from elsewhere, so formulas show offline.
    html-math-method: mathml
    code-overflow: wrap
    grid: {body-width: 1000px}
    include-in-header:
      text: <style>.cell-output-display {overflow-x:auto} .cell-output-display table {font-size:.85em} math {font-family:'STIX Two Math','Cambria Math','DejaVu Math TeX Gyre',math} img {max-width:100%; height:auto}</style>

website:
  title: replicata
  search: true
  sidebar: {style: floating, collapse-level: 1}

metadata-files: [sidebar.yml]
