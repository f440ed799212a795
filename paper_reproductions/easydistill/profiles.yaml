about:
  order: 8
  title: "EasyDistill: distillation from a JSON config"
  question: Can one configured tool cover distillation from data synthesis to training, and does the student learn?
  primer: >-
    Distillation trains a small *student* model to imitate a *teacher*. *Black-box* training uses the teacher's
    replies, and *white-box* (here `forward`) its probabilities for each token too. KL measures how far the student's
    probabilities are from the teacher's. The released tool pairs those probabilities with the wrong text, so that
    arm, `misaligned`, is a placebo. IFEval is a test of following instructions.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 63 s
    cpu: 9 min
    study: about 90 min
    replay: 7 s
    paper: needs a GPU (not run at full size)
profiles:
  sample:
    corpus: sample
    teacher: HuggingFaceTB/SmolLM2-360M-Instruct
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    arms: [forward]
    repeats: 1
    temperature: 0.8
    limit: 4
    held_out: 2
    max_new_tokens: 8
    top_k: 100
    kd_ratio: 0.9
    epochs: 1
    learning_rate: 0.00005
    batch_size: 1
  cpu:
    corpus: self-instruct
    max_characters: 200
    teacher: HuggingFaceTB/SmolLM2-360M-Instruct
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    arms: [forward, reverse, black-box, dpo]
    repeats: 1
    temperature: 0.8
    limit: 48
    held_out: 32
    max_new_tokens: 48
    top_k: 100
    kd_ratio: 0.9
    epochs: 1
    learning_rate: 0.00005
    batch_size: 4
  study:
    corpus: alpaca-eval
    max_characters: 80
    # The models' own system prompt is as long as an instruction and its framing together.
    teacher: {name: HuggingFaceTB/SmolLM2-360M-Instruct, system_prompt: Be helpful.}
    models: [{name: HuggingFaceTB/SmolLM2-135M-Instruct, system_prompt: Be helpful.}]
    arms: [black-box, misaligned, forward]
    repeats: 3
    limit: 152
    held_out: 48
    max_new_tokens: 32
    temperature: 1.0
    # These three are the authors' sample values. Nothing was tuned.
    top_k: 10
    kd_ratio: 0.5
    learning_rate: 0.00002
    epochs: 1
    batch_size: 1
  paper:
    corpus: alibaba-pai/DistilQwen_100k
    teacher: {name: Qwen/Qwen2.5-7B-Instruct, dtype: bfloat16}
    models: [Qwen/Qwen2.5-0.5B-Instruct]
    arms: [forward, reverse, black-box, dpo, misaligned]
    repeats: 1
    temperature: 0.8
    held_out: 252
    benchmarks: [ifeval, aime24, minerva_math500, gpqa_diamond_cot_zeroshot]
    max_new_tokens: 512
    top_k: 10
    kd_ratio: 0.5
    epochs: 3
    learning_rate: 0.00002
    batch_size: 8
demands:
  paper:
    teacher: [gpu]
own_work:
  parameters: [models, teacher, config, instructions]
  values:
    {arms: [forward], limit: null, max_characters: null, max_new_tokens: 256}
  # With a profile, instructions take the place of its corpus in the paper's notebook.
  files: [config]
  needs_no_file: true
  example: {config: sample/job.json, instructions: sample/instructions.csv}
gives_way_to: {config: [models, teacher], ifeval_limit: [benchmarks]}
found:
  - distilled models beat their base models on
  - This run cannot test that
  - On held-out prompts, the KL
  - The largest fall
  - Against black-box training
  - The released tool's loss is a placebo
  - The aligned loss leads
