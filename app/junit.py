"""Scenario results as JUnit XML, which build servers read."""

import re
from collections.abc import Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from buffruntime.simulation import Failure

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Verdict(NamedTuple):
    scenario: str
    expectations: int
    failures: list[Failure]
    seconds: float


def junit_xml(project: str, verdicts: Sequence[Verdict]) -> bytes:
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name=project,
        tests=str(len(verdicts)),
        failures=str(sum(bool(each.failures) for each in verdicts)),
        errors="0",
        time=f"{sum(each.seconds for each in verdicts):.3f}",
    )
    for scenario, expectations, failures, seconds in verdicts:
        case = SubElement(
            suite,
            "testcase",
            classname=project,
            name=scenario,
            assertions=str(expectations),
            time=f"{seconds:.3f}",
        )
        if failures:
            SubElement(case, "failure", message=str(failures[0])).text = "\n".join(
                map(str, failures)
            )
    indent(root)
    text = _NOT_IN_XML.sub("\ufffd", tostring(root, "unicode"))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode()
