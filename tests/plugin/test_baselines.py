import torch

from ovhar_mm.plugin.baselines import LanguageModelHead


def test_llm_c_scores_are_the_likelihoods_of_whole_answers():
    head = LanguageModelHead(4, "small", classes=["wave", "pick up and throw", "bow"])
    embeddings = head(torch.randn(2, 4, generator=torch.Generator().manual_seed(0)))
    scores, model = head.scores(embeddings.detach()), head.llm.model
    for label, answer in enumerate(head.answers):
        words = model.get_input_embeddings()(torch.tensor(head.question + answer))
        inputs = torch.cat([embeddings[1].view(head.tokens, -1), words])[None]
        targets = torch.tensor([[-100] * (inputs.shape[1] - len(answer)) + answer])
        plain = model(inputs_embeds=inputs, labels=targets).loss
        torch.testing.assert_close(-scores[1, label], plain, atol=1e-3, rtol=0)
    head.loss_by_feat(embeddings, torch.tensor([0, 1]))["loss_language"].backward()
    assert head.fc.weight.grad.any()
    assert list(head.state_dict()) == ["fc.weight", "fc.bias"]
