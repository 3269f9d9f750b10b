"""Beam search and the segmented ILP over a lattice. The decoders know no operation and no English."""

from pipeline.decoding.decoder import DECODERS, decode, to_lp
from pipeline.decoding.effort import Effort
from pipeline.decoding.nbest import Decoding
from pipeline.decoding.objective import path_features
from pipeline.decoding.solvers import check_solver

__all__ = ["DECODERS", "Decoding", "Effort", "check_solver", "decode", "path_features", "to_lp"]
