"""Reads definition files and checks them, reporting every problem at once."""

from buffruntime.loading.checker import Checked, Checker
from buffruntime.loading.files import SUFFIX, SourceFile, parse_file, read_file, read_files
from buffruntime.loading.problems import Problem, ProjectError

__all__ = [
    "SUFFIX",
    "Checked",
    "Checker",
    "Problem",
    "ProjectError",
    "SourceFile",
    "parse_file",
    "read_file",
    "read_files",
]
