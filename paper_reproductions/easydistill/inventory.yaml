# The paper's own tables. Their numbers were not seen, so they are named as in the authors' README.
read: part
available: Only fragments of the paper were available, so the method and the tables come from the authors' code and README of May 2025.
entries:
  - name: Instruction following of DistilQwen2 and DistilQwen2.5
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_instruction_following, figures/published_gains]
    paper_profile: part
    lacking: It gives IFEval's two columns, for one student. AlpacaEval 2.0 and MT-Bench need a GPT-4 judge.
  - name: Reasoning of the DS3-0324 models
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_reasoning]
    paper_profile: part
    lacking: lm-eval has all its benchmarks but LiveCodeBench. Name the models with -p; the reasoning data is not used.
  - name: Reasoning of the R1 recipe
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_r1_recipe]
    paper_profile: none
    lacking: It needs the authors' reasoning data. Its two stages run from configs.
  - name: Reasoning of the ThoughtX models
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_thoughtx]
    paper_profile: none
    lacking: It needs OmniThought, filtered by its scores.
  - name: Code generation
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_code_generation]
    paper_profile: none
    lacking: It needs the authors' code data, and LiveCodeBench.
  - name: The length of replies
    section: The published tables
    basis: published
    ours: absent
    results: [tables/published_output_tokens]
    paper_profile: none
    lacking: It needs the authors' reasoning models.
cautions:
  - DistilQwen_100k is a subset of the authors' training data, and their teacher had 72B weights, so no cell will be equal.
guessed:
  - The training settings are those of the authors' sample configs. The benchmarks' prompts are lm-eval's.
