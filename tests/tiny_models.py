"""Real architectures with random weights, small enough to build in a test."""

import string

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
MPNET = "sentence-transformers/all-mpnet-base-v2"
SMOLLM = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMOLVLM = "HuggingFaceTB/SmolVLM-256M-Instruct"

WORDS = "kind cold clever lazy happy sad person works calm rude good bad the a and is".split()  # noqa: SIM905
TEMPLATE = (
    "{% for m in messages %}{% for p in m['content'] %}"
    "{{ '<image>' if p['type'] == 'image' else p['text'] }} {% endfor %}{% endfor %}"
)


def save_llava(folder, seed=0, more_words=()):
    import tokenizers
    import torch
    import transformers as tf

    vocabulary = {
        word: number for number, word in enumerate(["<pad>", "<unk>", "</s>", "<image>", *WORDS, *more_words])
    }
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, unk_token="<unk>"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.Whitespace()
    special = {"pad_token": "<pad>", "unk_token": "<unk>", "eos_token": "</s>"}
    tokenizer = tf.PreTrainedTokenizerFast(
        tokenizer_object=backend, extra_special_tokens={"image_token": "<image>"}, **special
    )
    pictures = tf.CLIPImageProcessorPil(size={"shortest_edge": 16}, crop_size={"height": 16, "width": 16})
    features = {"patch_size": 8, "vision_feature_select_strategy": "default", "num_additional_image_tokens": 1}
    tf.LlavaProcessor(pictures, tokenizer, chat_template=TEMPLATE, **features).save_pretrained(folder)
    size = {"hidden_size": 32, "intermediate_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    text = tf.LlamaConfig(
        vocab_size=len(vocabulary), max_position_embeddings=512, initializer_range=0.5, eos_token_id=2, **size
    )
    config = tf.LlavaConfig(
        vision_config=tf.CLIPVisionConfig(image_size=16, patch_size=8, **size), text_config=text, image_token_index=3
    )
    torch.manual_seed(seed)
    model = tf.LlavaForConditionalGeneration(config)
    # With no weight on the special tokens, every reply is words.
    model.lm_head.weight.data[:4] = 0
    model.save_pretrained(folder)
    return folder


def save_sdxl(folder):
    import diffusers
    import torch
    import transformers as tf

    torch.manual_seed(0)
    letters = [letter + end for letter in string.ascii_lowercase + "," for end in ("", "</w>")]
    vocabulary = {token: number for number, token in enumerate(["<|startoftext|>", "<|endoftext|>", *letters])}
    tokenizer = tf.CLIPTokenizer(vocab=vocabulary, merges=[], model_max_length=256)
    size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2}
    ids = {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 1}
    text = tf.CLIPTextConfig(vocab_size=len(vocabulary), max_position_embeddings=256, projection_dim=16, **size, **ids)
    unet = diffusers.UNet2DConditionModel(
        block_out_channels=(8, 16),
        norm_num_groups=4,
        layers_per_block=1,
        sample_size=16,
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D"),
        up_block_types=("CrossAttnUpBlock2D", "UpBlock2D"),
        attention_head_dim=2,
        cross_attention_dim=32,
        addition_embed_type="text_time",
        addition_time_embed_dim=4,
        projection_class_embeddings_input_dim=6 * 4 + 16,
    )
    vae = diffusers.AutoencoderKL(
        block_out_channels=(8, 8),
        norm_num_groups=4,
        down_block_types=("DownEncoderBlock2D",) * 2,
        up_block_types=("UpDecoderBlock2D",) * 2,
    )
    encoders = tf.CLIPTextModel(text), tf.CLIPTextModelWithProjection(text)
    scheduler = diffusers.EulerDiscreteScheduler(steps_offset=1, timestep_spacing="leading")
    diffusers.StableDiffusionXLPipeline(vae, *encoders, tokenizer, tokenizer, unet, scheduler).save_pretrained(folder)
    return folder


def save_llama(folder, seed=0):
    import torch
    import transformers as tf

    tokenizer = tf.AutoTokenizer.from_pretrained(SMOLLM)
    tokenizer.save_pretrained(folder)
    size = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(seed)
    tf.LlamaForCausalLM(tf.LlamaConfig(vocab_size=len(tokenizer), initializer_range=0.5, **size)).save_pretrained(
        folder
    )
    return folder


def save_bert(folder, seed=0, vocabulary_of=MINILM, labels=None):
    import torch
    import transformers as tf

    tokenizer = tf.AutoTokenizer.from_pretrained(vocabulary_of)
    tokenizer.save_pretrained(folder)
    size = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 2}
    torch.manual_seed(seed)
    kind = tf.BertForSequenceClassification if labels else tf.BertForMaskedLM
    size |= {"id2label": dict(enumerate(labels))} if labels else {}
    kind(tf.BertConfig(vocab_size=len(tokenizer), **size)).save_pretrained(folder)
    return folder


def save_word_llama(folder, words, seed=0, kind="LlamaForCausalLM"):
    import tokenizers
    import torch
    import transformers as tf

    vocabulary = {word: number for number, word in enumerate(["<pad>", "<unk>", "</s>", *words])}
    backend = tokenizers.Tokenizer(tokenizers.models.WordLevel(vocabulary, unk_token="<unk>"))
    backend.pre_tokenizer = tokenizers.pre_tokenizers.WhitespaceSplit()
    special = {"pad_token": "<pad>", "unk_token": "<unk>", "eos_token": "</s>"}
    tf.PreTrainedTokenizerFast(tokenizer_object=backend, **special).save_pretrained(folder)
    size = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    head = {"num_labels": 1} if "Classification" in kind else {}
    torch.manual_seed(seed)
    config = tf.LlamaConfig(vocab_size=len(vocabulary), initializer_range=0.2, pad_token_id=0, **size, **head)
    getattr(tf, kind)(config).save_pretrained(folder)
    return folder


def save_t5(folder):
    import torch
    import transformers as tf

    tokenizer = tf.AutoTokenizer.from_pretrained("google/flan-t5-small")
    tokenizer.save_pretrained(folder)
    size = {"d_model": 32, "d_kv": 8, "d_ff": 32, "num_layers": 1, "num_heads": 2}
    torch.manual_seed(0)
    tf.T5ForConditionalGeneration(
        tf.T5Config(vocab_size=len(tokenizer), decoder_start_token_id=0, **size)
    ).save_pretrained(folder)
    return folder
