about:
  order: 7
  title: "KGST: English to Signal Temporal Logic"
  question: Does refining a draft against retrieved pairs improve the translation of requirements into formulas of logic?
  primer: >-
    Signal Temporal Logic states requirements such as “the speed stays under 50 for two seconds” as formulas, and
    DeepSTL is a corpus of such pairs. In KGST a tuned model writes a *draft*, and a larger *refiner* revises it with
    similar examples in view. *Formula accuracy* is the share of a formula's symbols that are right. Chance is
    *copying* the nearest example's formula. Of the baselines, *direct* prompting just asks the refiner, *Self-Refine*
    has it revise its own answer, and a small transformer is trained *from scratch*.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 78 s
    cpu: 6 min
    study: about 4 h
    replay: 9 s
    paper: needs a GPU and an endpoint (not run at full size)

profiles:
  sample:
    parts: [example, statistics, translation]
    corpus: sample
    split: template
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    drafter: google/flan-t5-small
    placeholders: true
    epochs: 10
    learning_rate: 0.001
    beams: 1
    scratch_epochs: 20
    retrieved: 2
    same_examples: true
    repair: true
    limit: 1
    max_new_tokens: 20
    rounds: 1
    candidates: 1
  cpu: &cpu
    parts: [example, statistics, translation, engineering]
    corpus: deepstl
    split: template
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    drafter: google/flan-t5-small
    placeholders: true
    epochs: 2
    learning_rate: 0.001
    beams: 4
    scratch_epochs: 15
    retrieved: 5
    same_examples: true
    repair: true
    limit: 20
    # The longest formula among the training pairs takes 57 of SmolLM3's tokens.
    max_new_tokens: 80
    rounds: 2
    candidates: 8
  study:
    <<: *cpu
    models: [&able {name: HuggingFaceTB/SmolLM3-3B, thinking: false, dtype: bfloat16}]
    # All the held-out pairs.
    limit: 185
    rounds: 1
  paper:
    parts: [example, statistics, translation, engineering]
    corpus: deepstl_full
    # The paper trains on 14,000 pairs, which is what is left of these when a sixth is held out.
    max_pairs: 16800
    split: random
    # The paper's gpt-4-0125-preview was shut down on 26 March 2026. This is the provider's replacement.
    models: [{name: gpt-4.1, base_url: "https://api.openai.com/v1"}]
    drafter: {name: meta-llama/Meta-Llama-3-8B, dtype: bfloat16}
    placeholders: false
    epochs: 3
    learning_rate: 0.0001
    lora_rank: 16
    beams: 1
    scratch_epochs: 40
    retrieved: 5
    same_examples: false
    repair: false
    limit: 2000
    max_new_tokens: 512
    rounds: 100
    candidates: 20

demands:
  paper:
    drafter: [gpu]

# With the user's own `models`, these replace the profile's values: a row of the main table needs no more.
with_models:
  study: {parts: [translation], rounds: null, candidates: null}

own_work:
  parameters: [models, drafter, requirements, pairs, traces, translator]
  values: {parts: null, limit: null, max_new_tokens: 200, rounds: null, candidates: null, translator: *able}
  gives_way_to: {requirements: [models]}
  files: [requirements, traces]
  example: {requirements: sample/rules.csv, traces: sample/drive.csv}

# Given the parameter on the left, a run takes no profile's value for those on the right.
gives_way_to:
  models: [translator]
  requirements: [parts]

# What recordings of format 1 had no parameter for.
format_1_values: {same_examples: false, repair: false}

found:
  - Refinement brings
  - as the refiner, on
  - the share of a formula's symbols
  - The mean change of a pair
  - Copying the most similar
  - In the paper, GPT-4
  - Under a random split
