# For conda users. From the repository's root: conda env create -f env/environment.yml
name: replicata
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - pip
  - pip:
      - --requirement requirements.txt
      - --editable ..[all,dev,lab]
