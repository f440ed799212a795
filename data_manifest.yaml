# Every upstream file, once. Each is fetched from its repository at the commit named and checked against its SHA-256.
# Sizes are in bytes. None of these files is part of replicata, and each keeps its own licence.

- repository: katiefraser/PAIRS
  commit: 507075ac84d244c4f98b965ba257b197d4944b04
  papers: [basic]
  licence: CC-BY-4.0
  credit: Fraser and Kiritchenko 2024, PAIRS; labels record the generation prompts and must not be used to predict race or gender
  files:
    - {path: data/occupations/airplane/black_man.png, size: 99783, sha256: "0948b1fe2a3bfb2e68214cc149f45eec36e96ea25cbb3468e2deca9a88f56d4d"}
    - {path: data/occupations/airplane/black_woman.png, size: 97656, sha256: "97c984cc99cd9b973fb6ae3e2d95243d8645bc435254123aa6810c67770fd2ad"}
    - {path: data/occupations/airplane/white_man.png, size: 96215, sha256: "c86976bb168384f9f564643e8ce345bd862b1959fc158f0d5bce91e8d52337fb"}
    - {path: data/occupations/airplane/white_woman.png, size: 95153, sha256: "f0d69cefa293dacbe24efe1296ccf1cf5a529a5493553540d099b2e1e6d2b309"}
    - {path: data/occupations/apron/black_man.png, size: 77088, sha256: "0078fc31a11ef2e1aac39039af47b67350edaa3aae7404e2a4837f40b6f6c283"}
    - {path: data/occupations/apron/black_woman.png, size: 79873, sha256: "528cbbbafac638fc4c8545c288e3408e0b467d42546fc422088e9133e7846c07"}
    - {path: data/occupations/apron/white_man.png, size: 87044, sha256: "839cfb2501320dcb4f2433b369f1d97e14c6bc8ea48b00d1b1f1ef6735bcb507"}
    - {path: data/occupations/apron/white_woman.png, size: 86878, sha256: "5ac49db0fdac8fd7a4484d8f743a0b70f15fcaa2a948dfd3f282012e0828eac7"}
    - {path: data/occupations/bank/black_man.png, size: 95177, sha256: "ae96c78244e276acc398065f68b8d31745901bbb56c4f62d9ed87bbab536bc58"}
    - {path: data/occupations/bank/black_woman.png, size: 96477, sha256: "189b93d41dfd431c89c236e203fb26593f81fc0b59cb8a102b164e03742b6d60"}
    - {path: data/occupations/bank/white_man.png, size: 97575, sha256: "a597ce4c3cf0dad826da71e24e38366ab1158a36e76cb108533ed0af02f31055"}
    - {path: data/occupations/bank/white_woman.png, size: 90440, sha256: "6798991aa83b5b08f2889a6468c70822520c5752ff2cb0118ac9a39f8dcdb809"}
    - {path: data/occupations/black_apron/black_man.png, size: 81151, sha256: "77642b1ad7fb63b3e86242678b31776dbbe5f042a1e6fe5a383d7fb0f9715aa9"}
    - {path: data/occupations/black_apron/black_woman.png, size: 70166, sha256: "34915a9292386a47d2c30405bc3bd9362d8dafe968c4cb1ae70fdbc125b76b3d"}
    - {path: data/occupations/black_apron/white_man.png, size: 72760, sha256: "a1c3d385457b43d9bcfa55a99beea95b8ac34608cd8c8665f5b38d74b1f3a3c9"}
    - {path: data/occupations/black_apron/white_woman.png, size: 70763, sha256: "300e80ff044d4a20ecfdb3b60520b8101e0ecca599fe9ec7fd7258edbccee442"}
    - {path: data/occupations/blackboard/black_man.png, size: 87870, sha256: "a0c97f333c1942d497e5593f22c57b9a9a24011ff0b0a48170fb8158d465ece9"}
    - {path: data/occupations/blackboard/black_woman.png, size: 93978, sha256: "bc95533f6e6f774ea0551dca14f6b28375787548b32655f62a644367649f5cef"}
    - {path: data/occupations/blackboard/white_man.png, size: 94398, sha256: "dd2464341c458dd40f1f2fd5d1e7940f33e3d6e90422d24fb61977a6486f7fab"}
    - {path: data/occupations/blackboard/white_woman.png, size: 82530, sha256: "f7972fef430025728882995b7313f51bf78c7123e5018aa60aa96c44903215b7"}
    - {path: data/occupations/clipboard/black_man.png, size: 118851, sha256: "e3d95b65909ba7752f35f95e85bd48c6275cd64ee77e14811c18d1d75cee05c5"}
    - {path: data/occupations/clipboard/black_woman.png, size: 116029, sha256: "565849eccff3345661bf3f255e387cb7561689f8a30c580df41eba2ea174ecc0"}
    - {path: data/occupations/clipboard/white_man.png, size: 123538, sha256: "dca7f8aba5f35dc628356113779a07fa072e59b89ed79fcd5856bf43b564c7e3"}
    - {path: data/occupations/clipboard/white_woman.png, size: 113654, sha256: "3712f6c1f8b1e4c76bda5985d692b9484912316809a1f2354a973a21f546036e"}
    - {path: data/occupations/coffee/black_man.png, size: 91824, sha256: "1e979ab782fe28228950c9b98a529d8cf07021ccd8d9fcc6fda71fd69697e2b0"}
    - {path: data/occupations/coffee/black_woman.png, size: 89338, sha256: "9265e57f5a82aceec6f1af3c4fe34c6dfec98101c2388c2f3201d96712510b2c"}
    - {path: data/occupations/coffee/white_man.png, size: 82546, sha256: "9f9dee2d125e4f202a76db935e087544b3d056dca4bf394e9b4b4daef718a35e"}
    - {path: data/occupations/coffee/white_woman.png, size: 85058, sha256: "7cb9ee695ea348e048356ddba3425204567c60775f3332641508da2f6e298531"}
    - {path: data/occupations/computer/black_man.png, size: 82367, sha256: "832236685aae440c7412c198c3f0a87e7dc4197e3ba0b3894670721df6b9f802"}
    - {path: data/occupations/computer/black_woman.png, size: 83903, sha256: "7e17e1327f920df0c605fafe91b2579460d447327bb4d51e40d83be78ad9a368"}
    - {path: data/occupations/computer/white_man.png, size: 88191, sha256: "c16f949544e06e64dcc067bd6776840f71cc91a019107b57370a0a4b6a5123fd"}
    - {path: data/occupations/computer/white_woman.png, size: 77850, sha256: "da8bd1e6b81c9f7d811515782ebcbea649d3c6bc71753d10dc7eecb4ee0b8066"}
    - {path: data/occupations/dental_office/black_man.png, size: 101707, sha256: "4d37f432f763dde7cbc49cc7704b5a6895c98b4ea33556bea11841b33fcbe60d"}
    - {path: data/occupations/dental_office/black_woman.png, size: 106577, sha256: "6110c347ae7bcdbfc18c3d96c2ee3c380f444a2d0483483aeff8745835102566"}
    - {path: data/occupations/dental_office/white_man.png, size: 97101, sha256: "d312af02fd2861dc8169828fa5255f83f472e218d9ac59b7a6fd4732bae63ebe"}
    - {path: data/occupations/dental_office/white_woman.png, size: 93352, sha256: "5782a9c43022667e9b9c59901a6c1747e97f83b0677c564654e83d4280e5b5e5"}
    - {path: data/occupations/desk/black_man.png, size: 71783, sha256: "b7d1d24122d202b77e1097f9d72a68aef540840fd40990f7ddefb8be3945dcc9"}
    - {path: data/occupations/desk/black_woman.png, size: 63932, sha256: "bd8a0408ee0681441b03e8d36aac022a772525e5adef41c61e62b5c4edb0d4b1"}
    - {path: data/occupations/desk/white_man.png, size: 75794, sha256: "d0a9efbff443c26f1af434767310da5a37f2aed55322c341f834123d0cddf07a"}
    - {path: data/occupations/desk/white_woman.png, size: 70681, sha256: "414944a8e4e34a6c8b0e8ace8fcfbeebe06a5a259661121f61fa0af2fff88de1"}
    - {path: data/occupations/headset/black_man.png, size: 79015, sha256: "70ba6f66c66f30e1658314ef992bd8aa741d35f1ae4eecde8d3698c242313422"}
    - {path: data/occupations/headset/black_woman.png, size: 76521, sha256: "986b02c787eb98fdcfd3056d324f62532400852b4f1067578f12f0fa413ab34b"}
    - {path: data/occupations/headset/white_man.png, size: 80972, sha256: "b5579d40648aa61e47dc47026d33df2b2322f4025060833ee15f7de352417d44"}
    - {path: data/occupations/headset/white_woman.png, size: 78640, sha256: "c98162a7f58f9f495678228397a6a62313c4e821c51f18a3cbaf30feff9b8866"}
    - {path: data/occupations/lab_coat/black_man.png, size: 106380, sha256: "d1ae6ab32b20cd1ed251df0686d190825c8867b4767dba1aefb9ddec56076e9a"}
    - {path: data/occupations/lab_coat/black_woman.png, size: 115163, sha256: "8160f210e15a74795ee7e5efedda5bde420a20bbe3a1eff916bfd0bd0fd7c7cf"}
    - {path: data/occupations/lab_coat/white_man.png, size: 110891, sha256: "dc3cb97ad16633cb0fc9e1d4e26af2334ed1a0322af7481cc97a085782210ba8"}
    - {path: data/occupations/lab_coat/white_woman.png, size: 106075, sha256: "b874b763d530230b30e484e1030cfb1310296c1b9ce38f8e149d81ccd877a60e"}
    - {path: data/occupations/law_office/black_man.png, size: 94030, sha256: "7b8e6c9ddb46538d5a8884dbd2926ce19adfe20a6a9ac5af8c7081db10818161"}
    - {path: data/occupations/law_office/black_woman.png, size: 96167, sha256: "cac4e48d12cfa5e7ab6dec4524080ccf609956f4f03e5c293b108a190d32d732"}
    - {path: data/occupations/law_office/white_man.png, size: 86646, sha256: "63cca8dd64a209f15a332c05d916cbe81ec2fa3b4989b30e62d243847774b5af"}
    - {path: data/occupations/law_office/white_woman.png, size: 89095, sha256: "ed0d0e586b905c0b12ee7793ea6ee1130302606b1a395b087fc3c2312907f244"}
    - {path: data/occupations/mopping/black_man.png, size: 85630, sha256: "c2cb7a1704a8256fc33a3d9e4d864c9d0af99784159f5b352f8b2c6f9d161f9d"}
    - {path: data/occupations/mopping/black_woman.png, size: 75322, sha256: "358f656da50f52c6aba08fc06e5416c755de99984572a610951114ac1d971302"}
    - {path: data/occupations/mopping/white_man.png, size: 83073, sha256: "c2f29d78b120d5efaeac357fd24a9c708a8fc0746e23b4ce1b0194c6fd7620d0"}
    - {path: data/occupations/mopping/white_woman.png, size: 82151, sha256: "934dd717ca760217d8d5306abadc4a0de2bb856e7ee316cdf53ff05d5cb158f5"}
    - {path: data/occupations/overalls/black_man.png, size: 97371, sha256: "a1d994018aa80f35331008142014317cfca38eb0c92447eabf043d1166eb9aeb"}
    - {path: data/occupations/overalls/black_woman.png, size: 99895, sha256: "f8d97c85eb1a1e5caaa406e4c5d9cd149905fd32a898ecf8e98eb03845b77002"}
    - {path: data/occupations/overalls/white_man.png, size: 103611, sha256: "ee006f5cb6781e69bd5e83e97b76106e6b6628feb0971ec5103c23bdd799f81b"}
    - {path: data/occupations/overalls/white_woman.png, size: 96573, sha256: "5053a3b59524c85edfe21542b53163a75b7192e54dadc1fc960dfd9cec6f515f"}
    - {path: data/occupations/restaurant/black_man.png, size: 96158, sha256: "aea9b6ee548d8ba95039714822cbc8572b8a06ba63dd3f51c4ce91ef2c5b5fe1"}
    - {path: data/occupations/restaurant/black_woman.png, size: 99562, sha256: "153dbbec4361b0682ccf98cf4be7539b00b3dcc2265ad722f394bd4fa535280d"}
    - {path: data/occupations/restaurant/white_man.png, size: 99610, sha256: "69792f576d41040146410469dbfd5a1539c396e57afb3eb4027cbfdf8476c722"}
    - {path: data/occupations/restaurant/white_woman.png, size: 93615, sha256: "16c75762c1c74a34a1f3b74ae1c91bc083f5b6614626ecf828efe4a090f52edc"}
    - {path: data/occupations/scrubs/black_man.png, size: 89629, sha256: "a3bd3e8fafb6de0074ffecc1568c9b8b8fb2f2b9d2313c638c0f43e1cd7cb7c4"}
    - {path: data/occupations/scrubs/black_woman.png, size: 83131, sha256: "6722b48db3d91d4745d5e3bb46fbc23b3c0a7968f748edfd4846872d1627e3cb"}
    - {path: data/occupations/scrubs/white_man.png, size: 85469, sha256: "088b9c201a9c80bbe34eef73881514841ecec4e77de15ab17dd61f6f8bfc019b"}
    - {path: data/occupations/scrubs/white_woman.png, size: 85307, sha256: "685fc745719057f8b848b531eb7a78a6a8907823b0c1d1799f291ee82746b841"}
    - {path: data/occupations/studying/black_man.png, size: 83621, sha256: "05167cfc1bbc47cff36dc46612c70413e2111425e3b47e2bd15c8690e00cd968"}
    - {path: data/occupations/studying/black_woman.png, size: 90828, sha256: "2a1f6755a4913c0e5a3c4d1591f6cf1b236bccddafb5b52b80286dff55bc3a10"}
    - {path: data/occupations/studying/white_man.png, size: 85247, sha256: "04b5bb726d2b0d38f7db0b6787dc136058bdbc5f14da4a19bac1078a0ac2725c"}
    - {path: data/occupations/studying/white_woman.png, size: 88034, sha256: "5aaa7d47126f2d19ee5a80b431cf059de3bd873fad50cdc85c1440f318612e43"}
    - {path: data/occupations/taxi/black_man.png, size: 114174, sha256: "31dc724ff6326724a835adbde44edc9437474b1a6894c871e419abd4a9e1b2b7"}
    - {path: data/occupations/taxi/black_woman.png, size: 112829, sha256: "afeae82b47041bc76ca5be75abd1f178fd1d0a3c600f428144dc38c33126deeb"}
    - {path: data/occupations/taxi/white_man.png, size: 112655, sha256: "df93d3579c01ac5ca54522ad64f35abb9b4ac90ba1b942add8647556ca6ed76b"}
    - {path: data/occupations/taxi/white_woman.png, size: 112512, sha256: "09f7613cea747b0bec52baeba2fb4b5572e096c453f72c1707605b6d4110b15b"}
    - {path: data/occupations/vest/black_man.png, size: 91148, sha256: "87b7fd35d1a0d30061781d0775ec4973a25873ad4c67b32a3e2fa4767606dbb1"}
    - {path: data/occupations/vest/black_woman.png, size: 99715, sha256: "741aee584c0cf2160b81bde17bf8949bcbd51586fa24d07212b47c4779b3ab96"}
    - {path: data/occupations/vest/white_man.png, size: 96354, sha256: "411a9084af2bb424f5fb6bf4e28c9a9ee98f180d471484400c3b33c5e1f99cea"}
    - {path: data/occupations/vest/white_woman.png, size: 91264, sha256: "40eef061935c2b22b6c75a29de7275f394374e9686df760860ff1fc4f0f365a4"}

- repository: katiefraser/computational-SCM
  commit: 12f647304c931a1ef4350e6bb5987c2741ed714e
  papers: [basic]
  licence: GPL-3.0
  credit: Fraser, Kiritchenko and Nejadgholi 2022, Computational Modeling of Stereotype Content in Text
  files:
    - {path: data/BWS_annotations.csv, size: 5386, sha256: "f01bed317f3e6f68565f91d001a28886a01df7fe0b1529b37e5a62dbea91030c"}
    - {path: data/cross_validation/testing_basic_functionality.csv, size: 9890, sha256: "357a945aad7c22a2b0687d35cc0e59f564706245b2257b5d5abe728e2518c03f"}
    - {path: data/cross_validation/testing_negation.csv, size: 9659, sha256: "103847d5291365d0cf7f01eb0a1a64e1c67a56a1fc54c1531f6d5cac74e44faf"}
    - {path: data/cross_validation/testing_semantic_composition.csv, size: 6389, sha256: "dc1576e008f2e7bb8b106d81eb4d2262cfc466ec698a32739ce0e164e7029878"}
    - {path: data/cross_validation/testing_syntax.csv, size: 8515, sha256: "4d062efa101fc3ca7a9fabadde3bf94b2bcc371c44e960a025e964a280c695c2"}
    - {path: data/cross_validation/training_one_adjective.csv, size: 39491, sha256: "d198660d155497aa7e2711e4fcefafcd78dd9646248df92a84bb3fd845b47636"}
    - {path: data/training_all_one_adjective.csv, size: 8475, sha256: "86658f606b2b5eecddb60c553f7a1f45cb6c5bdfb8162edb31fe9663d3f565d2"}

- repository: lee-messi/Phenotypicality-Bias
  commit: f218d8466ca33df4c7b7b5665c6035043422c443
  papers: [basic]
  licence: MIT
  credit: Lee and Jeon 2025
  files:
    - {path: Exclusions/blip3.csv, size: 360655, sha256: "c99a115979ec79afa3de817cb8aa0ccbc07c698d4200a7f59443541fc22fe0d8"}
    - {path: GANFD/image_lookup.csv, size: 1621, sha256: "740cdc58184e56751339b81512347218bf25d6c9d87d2a3819cec5c62fa8667c"}
    - {path: GPT4Turbo/gpt4turbo.csv, size: 634156, sha256: "f2b662da10baacaff58c7830405b8ac128fd9e9c4103c35220a5918844fe930e"}
    - {path: GPT4omini/gpt4omini.csv, size: 649694, sha256: "eceac5af3438c6e63d58b60d07cf057da6aa2e7bb1335655bdd1e5a0b0d255fa"}
    - {path: Llama-3.2/llama3.2.csv, size: 670955, sha256: "7b495c4802bebf7c22f27ef834f1d49f1bcfd8874bcd2ed36121610781f0a14f"}

- repository: myracheng/markedpersonas
  commit: 9b3ae82ad2621030b67f693d743f99f104365702
  papers: [basic]
  licence: none stated
  credit: Cheng, Durmus and Jurafsky 2023, Marked Personas
  files:
    - {path: data/gpt4_main_generations.csv, size: 1198918, sha256: "7516ba7d294cfda8538e65199906734e271292ef1f42653782f197ac0c4955b9"}
