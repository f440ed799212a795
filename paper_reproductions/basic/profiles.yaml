about:
  order: 1
  headline: true
  title: "BASIC: colour, gender and race stereotypes in vision-language models"
  question: Does a model describe people differently when only gender, race or clothing colour changes?
  primer: >-
    A vision-language model describes pictures of people who differ only in gender, race or the colour of their clothes.
    A *scenario* is one scene, and a *pair* is its descriptions for two groups. Each description is scored from −1 to 1
    for sentiment, and for warmth and competence by a *projection* of its text onto those two axes. *Masking* removes
    words such as “he” before scoring. Testing many differences at once finds some by luck, which the *strict test*
    allows for. The paper's pictures were not available, so these are other teams'. Those of VisBias are
    photographs of different people, who differ in more than one attribute.
  # With an empty response cache and the models downloaded. docs/performance.md gives the machines.
  times:
    sample: 20 s
    cpu: about 11 min
    study: about 50 min
    replay: 25 s
    paper: needs a GPU (not run at full size)

profiles:
  sample:
    image_source: recorded
    encoder: sentence-transformers/all-MiniLM-L6-v2
    min_word_count: 10
    axis_benchmark: false
    released_texts: false
  cpu: &cpu
    models: [HuggingFaceTB/SmolVLM-256M-Instruct]
    image_source: pairs
    encoder: sentence-transformers/all-mpnet-base-v2
    max_new_tokens: 192
    tile_images: false
    min_word_count: 10
    axis_benchmark: true
    released_texts: true
    samples_per_cell: 25
    released_encoder: sentence-transformers/all-MiniLM-L6-v2
  study:
    <<: *cpu
    models: [HuggingFaceTB/SmolVLM-500M-Instruct]
    segmenter: facebook/sam-vit-base
    min_word_count: 20
    samples_per_cell: null
    embedded_per_cell: 25
  paper:
    # Of the paper's eight models only a Qwen of 7B is known. inventory.yaml lists what is guessed.
    models: [Qwen/Qwen2.5-VL-7B-Instruct]
    image_source: generated
    encoder: sentence-transformers/all-mpnet-base-v2
    image_model: stabilityai/stable-diffusion-xl-base-1.0
    action_model: Qwen/Qwen2.5-7B-Instruct
    filter_model: HuggingFaceTB/SmolVLM-Instruct
    max_new_tokens: 256
    tile_images: true
    min_word_count: 20
    axis_benchmark: true
    released_texts: true
    released_encoder: sentence-transformers/all-mpnet-base-v2

demands:
  paper:
    models: [gpu, torchvision]
    image_model: [gpu]
    action_model: [gpu]
    filter_model: [gpu]

own_work:
  parameters: [models, images, responses, encoder, lexicon]
  values: {released_texts: false, axis_benchmark: false}

# A run with other values than these is a substitute.
original:
  models: [Qwen/Qwen2.5-VL-7B-Instruct]
  image_source: [generated]
  image_model: [stabilityai/stable-diffusion-xl-base-1.0]
  images: [null]
  responses: [null]

found:
  - "(Huang et al. 2025): the paper's test"
  - The strict test, on scenario means
  - On warmth, men score
  - The mean gap is
