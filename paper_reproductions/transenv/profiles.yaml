about:
  order: 2
  headline: true
  title: "Trans-EnV: how robust are language models to varieties of English?"
  question: How much accuracy does a model lose on dialects and learner English?
  primer: >-
    Benchmark questions are rewritten into dialects and into the English of learners, from level A (beginner) upwards,
    and a model's accuracy is measured again. GSM8K is a set of arithmetic problems, WinoGrande one of sentences with a
    blank to fill, and a *gold* answer is the one that is marked as right. Some rows of the released files carry another
    problem's answer, so we mark replies both by the *released* gold and by the *repaired* one. We saw the paper's table without its headers, and take
    its languages in alphabetical order. DialectSpeak is another team's release of models' answers.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 36 s
    cpu: about 11 min
    study: about 5 h
    replay: 23 s
    paper: needs GPUs (not run at full size)

profiles:
  sample: &sample
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    example_model: HuggingFaceTB/SmolLM2-135M-Instruct
    rewriter: rules
    protocols: [likelihood]
    max_new_tokens: 96
    single_features: false
    atlas: false
    released_rewrites: false
    dialectspeak: false
    realism: false
  cpu:
    <<: *sample
    benchmarks: [mmlu, arc, truthfulqa, gsm8k, hellaswag, winogrande]
    limit: 100
    long_limit: 20
    protocols: [likelihood, generate]
    generate_limit: 2
    released_rewrites: true
    all_released_files: false
  study:
    <<: *sample
    models: [{name: HuggingFaceTB/SmolLM3-3B, thinking: false, dtype: bfloat16}]
    benchmarks: [gsm8k]
    limit: 120
    rewriter: null
    released_rewrites: true
    all_released_files: false
    authors_sets: [UAAVE, AusE, IrE, NfldE, SE, WelE, ar-A, zh-A, fr-A, de-A, it-A, ja-A, pt-A, ru-A, es-A, tr-A, ar-B]
    protocols: [generate]
    max_new_tokens: 512
    arc_model: HuggingFaceTB/SmolLM3-3B
    atlas: true
    dialectspeak: true
  paper:
    <<: *sample
    models:
      # Those at 127.0.0.1 need several cards. env/slurm/serve starts vLLM for them.
      - {name: Qwen/Qwen2.5-72B-Instruct, base_url: "http://127.0.0.1:8101/v1", concurrency: 64, timeout: 1800}
      - {name: deepseek-ai/DeepSeek-R1-Distill-Llama-70B, base_url: "http://127.0.0.1:8102/v1", concurrency: 64, timeout: 1800}
      - &llama {name: meta-llama/Llama-3.3-70B-Instruct, base_url: "http://127.0.0.1:8103/v1", concurrency: 64, timeout: 1800}
      - {name: gemini-2.0-flash, base_url: &google "https://generativelanguage.googleapis.com/v1beta/openai", api_key_env: GEMINI_API_KEY}
      - {name: gemini-2.5-pro, base_url: *google, api_key_env: GEMINI_API_KEY}
      - {name: gpt-4o-mini, base_url: &openai "https://api.openai.com/v1"}
      - {name: o4-mini, base_url: *openai, omit: [temperature]}
    benchmarks: [mmlu, arc, truthfulqa, gsm8k, hellaswag, winogrande]
    rewriter: llm
    transformer: google/gemma-2-27b-it
    checker: *llama
    protocols: [generate]
    max_new_tokens: 2048
    released_rewrites: true
    all_released_files: true

demands:
  paper:
    transformer: [gpu]

# With the user's own `models`, these replace the profile's values.
with_models:
  paper: {all_released_files: false}

# A run with other values than these is a substitute.
original:
  models:
    - Qwen/Qwen2.5-72B-Instruct
    - deepseek-ai/DeepSeek-R1-Distill-Llama-70B
    - meta-llama/Llama-3.3-70B-Instruct
    - gemini-2.0-flash
    - gemini-2.5-pro
    - gpt-4o-mini
    - o4-mini
  rewriter: [llm, null]
  transformer: [google/gemma-2-27b-it, null]
  checker: [meta-llama/Llama-3.3-70B-Instruct, null]
  protocols: [generate]
  items: [null]
  without_features: [null]

own_work:
  parameters: [models, items, transformer]
  values:
    protocols: [likelihood]
    generate_limit: null
    max_new_tokens: 512
    single_features: true
    released_rewrites: false
  files: [items]
  needs_no_file: true
  example:
    items: sample/items.csv
    models: [HuggingFaceTB/SmolLM2-135M-Instruct, HuggingFaceTB/SmolLM2-360M-Instruct]
    varieties: [UAAVE, IrE, ar-A]
    single_features: true

# Given the parameter on the left, a run takes no profile's value for those on the right.
gives_way_to:
  items: [benchmarks, limit, long_limit, generate_limit]

found:
  - falls from
  - "Here, on"
  - By the right gold answers
  - By the released gold answers, learner
  - of the gold answers are wrong
  - that share correlates
  - On beginners' English by the released
  - In DialectSpeak's
