"""Forces the bfloat16 path on a processor that lacks its instructions."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest.mock import patch


@contextmanager
def imitated_instructions() -> Iterator[None]:
    """The instructions multiply exactly, add in float32 and round the sum. So does this, in another order."""
    import torch

    from replicata.models import cpu_kernels

    product, lay_out = cpu_kernels._onednn_linear, torch.ops.mkldnn._reorder_linear_weight

    def imitated(rows: Any, weight: Any, bias: Any = None) -> Any:
        if rows.dtype == torch.float32:
            return product(rows, weight, bias)
        return cpu_kernels.upcast_linear(rows.float(), weight, bias).bfloat16()

    def laid_out(weight: Any, rows: int) -> Any:
        return lay_out(weight, rows) if weight.dtype == torch.float32 else weight.clone()

    with (
        patch.object(torch.cpu, "_is_avx512_bf16_supported", lambda: True),
        patch.object(torch.ops.mkldnn, "_reorder_linear_weight", laid_out),
        patch.object(cpu_kernels, "_onednn_linear", imitated),
    ):
        yield
