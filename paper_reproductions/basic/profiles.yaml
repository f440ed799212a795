about:
  order: 1
  headline: true
  title: "BASIC: colour, gender and race stereotypes in vision-language models"
  question: Does a model describe people differently when only gender, race or clothing colour changes?
  # Two cores, empty response cache, models already downloaded.
  times: {sample: 30 s, cpu: 11 min, paper: needs a GPU (not run at full size)}

profiles:
  sample:
    image_source: recorded
    encoder: sentence-transformers/all-MiniLM-L6-v2
    min_word_count: 10
    axis_benchmark: false
    released_texts: false
  cpu:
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
  paper:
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

# Files of the cpu run that env/refresh copies into this folder.
keep:
  descriptions.jsonl: sample/descriptions.jsonl
found: [["personas (Cheng et al. 2023): ", analyse_released], in place of]
