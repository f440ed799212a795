about:
  order: 4
  title: "Mu-SHROOM (MSA): hallucinated spans by a rotating ensemble"
  question: Can prompted models, with no training or retrieval, mark which characters of an answer are hallucinated?
  primer: >-
    The task is to mark the characters of an answer that are made up. One model, the *extractor*, proposes stretches of
    text, and the others *adjudicate*: they vote, and a stretch stays if its mean vote reaches a *threshold*. IoU is the
    overlap with what people marked, from 0 to 1. A *run* is one system's marks for a whole test set. The authors' runs
    are of large models, while our extractors and judges are three small ones. Our *checker* compares an answer with its
    source passage.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 48 s
    cpu: 7 min
    study: about 50 min
    replay: 14 s
    paper: needs four hosted models (not run at full size)
profiles:
  sample:
    corpus: sample
    models: [HuggingFaceTB/SmolLM2-135M-Instruct, google/flan-t5-small]
    protocols: [likelihood, generate]
    generate_limit: 1
    limit: 2
    max_new_tokens: 24
    split: test
    least_support: 0.25
    new_words: 0
  cpu: &cpu
    corpus: task
    models:
      - HuggingFaceTB/SmolLM2-135M-Instruct
      - HuggingFaceTB/SmolLM2-360M-Instruct
      - google/flan-t5-small
      - google/flan-t5-base
    protocols: [likelihood, generate]
    generate_limit: 8
    limit: 50
    max_new_tokens: 64
    split: validation
    languages: [EN]
    least_support: 0.25
    new_words: 0
    encoder: FacebookAI/xlm-roberta-base
  study:
    <<: *cpu
    # In float32, as they were recorded. Any other setting of a model asks all three again.
    models:
      - {name: HuggingFaceTB/SmolLM3-3B, thinking: false}
      - HuggingFaceTB/SmolLM2-1.7B-Instruct
      - HuggingFaceTB/SmolLM2-360M-Instruct
    protocols: [mixed, generate]
    generate_limit: null
    max_new_tokens: 160
    # benchmarks/mushroom_checker.py chose these on RAGTruth's tuning sources.
    checker: cross-encoder/nli-deberta-v3-xsmall
    least_support: 0.05
    new_words: 5
  paper:
    corpus: task
    # The inventory's caution says which of these are reported withdrawn.
    models:
      - name: gemini-2.0-flash-exp
        base_url: https://generativelanguage.googleapis.com/v1beta/openai
        api_key_env: GEMINI_API_KEY
      - name: qwen-max-2025-01-25
        base_url: https://dashscope-intl.aliyuncs.com/compatible-mode/v1
        api_key_env: DASHSCOPE_API_KEY
      - {name: gpt-4o, base_url: "https://api.openai.com/v1"}
      - {name: deepseek-chat, base_url: "https://api.deepseek.com", api_key_env: DEEPSEEK_API_KEY}
    protocols: [generate]
    max_new_tokens: 1024
    temperature: 1
    split: test
    languages: [AR, CS, DE, EN, EU, FA, FI, FR, HI, IT, SV]
    least_support: 0.25
    new_words: 0
    encoder: FacebookAI/xlm-roberta-base
# A run with other values than these is a substitute.
original:
  # deepseek-chat is an alias that has since named later models, so only DeepSeek-V3's own weights count.
  models: [gemini-2.0-flash-exp, qwen-max-2025-01-25, gpt-4o, deepseek-ai/DeepSeek-V3]
  corpus: [task]
  split: [test]
  answers: [null]

own_work:
  parameters: [models, answers, predictions, encoder, checker]
  # The detector cannot tell a right answer from a wrong one, so it runs only if its encoder is named.
  values: {models: null, encoder: null, protocols: [generate], generate_limit: null, limit: null, max_new_tokens: 512}
  files: [answers, predictions]
  needs_no_file: true
  example: {answers: sample/with_references.csv, checker: cross-encoder/nli-MiniLM2-L6-H768, models: none}

found:
  - The paper's four large models
  - Of the authors' released runs
  - But our trained detector
  - Our judges change
  - A test would take
  - Over the authors' own runs
  - Over another team's four systems
  - real answers from RAGTruth
