import pytest
import torch

from ovhar_mm.networks.conv_bilstm import ConvBiLSTM


@pytest.mark.parametrize("length", [1, 7, 30])
def test_features_ignore_padding_and_batch_neighbours(length):
    torch.manual_seed(0)
    network = ConvBiLSTM(6, centre_joints=True).eval()
    windows = torch.randn(3, 30, 6)
    mask = torch.arange(30) < torch.tensor([[length], [30], [12]])
    network.standardise.fit(windows, mask)
    alone = network(windows[:1, :length], mask[:1, :length])
    torch.testing.assert_close(network(windows, mask)[:1], alone)
