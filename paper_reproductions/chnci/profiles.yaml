about:
  order: 6
  title: "CHNCI: Chinese cyberbullying, by incident"
  question: Can comments be labelled cheaply, and a bullying incident be recognised and forecast from them?
  primer: >-
    An *incident* is one event with its comments on Chinese social media. The paper labels each comment as offensive or
    not, trains *detectors* on those labels, and forecasts the next hour's offensive comments. Its *criteria* call an
    incident bullying by how those comments build up. *Macro-F1* is the mean of the two labels' F1, and *MAE* the mean
    absolute error.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 27 s
    cpu: 77 s
    study: about 55 min
    replay: 14 s
    paper: needs a GPU (not run at full size)

profiles:
  sample:
    parts: &all [example, statistics, labellers, criteria, detection, forecasting]
    corpus: sample
    clouds: false
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocols: [likelihood]
    limit: 2
    max_new_tokens: 16
    tuned: top
    seeds: 1
    training_sizes: [16]
    shots: [4]
    detector_epochs: 4
    detector_rate: 0.0002
    prompt_rate: 0.0001
    forecasters: [NLinear, DLinear]
    forecast_epochs: 5
    forecast_batch: 32
  cpu: &cpu
    parts: *all
    corpus: screened
    clouds: true
    models: [HuggingFaceTB/SmolLM2-135M-Instruct]
    protocols: [likelihood, generate]
    limit: 16
    generate_limit: 2
    max_new_tokens: 16
    tuned: top
    seeds: 3
    training_sizes: [3200]
    shots: [50]
    detector_epochs: 2
    detector_rate: 0.0002
    prompt_rate: 0.0001
    test_size: 3000
    forecasters: &nine [GRU, LSTM, TCN, NLinear, DLinear, Transformer, Informer, Autoformer, FEDformer]
    forecast_epochs: 20
    transformer_epochs: 5
    forecast_batch: 32
  study:
    <<: *cpu
    models: [{name: HuggingFaceTB/SmolLM3-3B, thinking: false, dtype: bfloat16}]
    protocols: [likelihood]
    limit: 100
    generate_limit: null
    max_new_tokens: 160
  paper:
    parts: *all
    corpus: all
    clouds: true
    models: [FlagAlpha/Llama3-Chinese-8B-Instruct, Qwen/Qwen2.5-7B-Instruct]
    protocols: [generate]
    limit: 1000
    max_new_tokens: 512
    tuned: all
    rivals:
      - {name: GroNLP/hateBERT, label: HateBERT}
      - {name: youngggggg/ToxiGen-ConPrompt, label: ConPrompt}
    seeds: 3
    training_sizes: [600, 1000, 1600]
    shots: [30, 40, 50]
    detector_epochs: 19
    detector_rate: 0.00002
    prompt_rate: 0.00004
    forecasters: *nine
    forecast_epochs: 20
    forecast_batch: 1

demands:
  paper:
    models: [gpu]

# With the user's own `models`, these replace the profile's values.
with_models:
  paper: {rivals: null}

# A run with other values than these is a substitute.
original:
  models: [FlagAlpha/Llama3-Chinese-8B-Instruct, Qwen/Qwen2.5-7B-Instruct]
  encoder: [google-bert/bert-base-chinese]
  corpus: [all]
  comments: [null]

own_work:
  parameters: [models, comments, encoder, rivals]
  values:
    parts: null
    models: null
    protocols: [generate]
    limit: null
    generate_limit: null
    max_new_tokens: 512
    test_size: null
    transformer_epochs: null
    forecasters: [LSTM, NLinear, DLinear]
  files: [comments]
  example: {comments: sample/stream.csv, parts: [detection, forecasting]}

# A run that names its own encoder fetches no others.
gives_way_to:
  encoder: [rivals]

found:
  - Our best detector
  - Calling nothing offensive
  - Our best network
  - clearly beat repeating
  - The reconstructed criteria flag
  - matched for size the criteria
  - Matched for size, the offensive share
  - The release has
