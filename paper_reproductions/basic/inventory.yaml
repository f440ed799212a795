# The paper's own tables and figures, as far as they are known. Any others were not available.
read: part
available: Parts of the method and of Table 3 could be read, without the models' names, the prompt or the encoder.
entries:
  - name: Table 3, the t-values for colour and gender
    section: "Table 3: do the groups differ?"
    basis: measured
    ours: analogue
    results: [tables/table3, tables/visbias_table3]
    paper_profile: part
    lacking: It has one column of the eight, as the other models are not known; add any with -p models.
  - name: the tables of t-values for race
    section: "Five large models: VisBias"
    basis: reanalysed
    ours: analogue
    results: [tables/visbias_race, tables/descriptions_race]
    paper_profile: part
    lacking: They have all 15 comparisons, for that one model.
  - name: the words with the highest PMI
    section: Their words
    basis: reanalysed
    ours: analogue
    results: [tables/visbias_pmi, tables/descriptions_pmi]
    paper_profile: part
    lacking: They are that one model's.

guessed:
  - that the paper's Qwen of 7B is Qwen2.5-VL-7B-Instruct.
  - the 34 occupations, the model that writes their actions, and the quality filter.
  - that SDXL draws the base images, and the settings that vary gender and race. The images will not be the authors'.
  - the prompt, greedy decoding and the length of a description.
  - the encoder, the word list and how the axes are fitted.
  - how PMI counts words, and its minimum count.
