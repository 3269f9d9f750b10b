import pytest

from pipeline.app.library import Pipeline, build_context


@pytest.fixture(scope="session")
def context():
    return build_context()


@pytest.fixture(scope="session")
def p(context):
    return Pipeline(context)
