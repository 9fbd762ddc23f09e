"""Getting the site's packages ready works on every supported Python, and a failure names its real cause."""

import io
import mimetypes
import ssl
import tarfile
import urllib.error

import pytest
import truststore

from cards.errors import Refusal
from cardschool.server import media_types
from cardschool.site import packages, python
from cardschool.words import say


def test_a_package_is_unpacked_without_the_filter_that_python_3_11_0_lacks(tmp_path, monkeypatch):
    with tarfile.open(tmp_path / "some.tgz", "w:gz") as archive:
        member = tarfile.TarInfo("package/dist/some.js")
        member.size = 5
        archive.addfile(member, io.BytesIO(b"hello"))
    monkeypatch.setattr(tarfile.TarFile, "extractall", lambda self, path=".", members=None: pytest.fail("It is used."))
    assert (python.unpacked(tmp_path / "some.tgz", tmp_path / "out") / "dist/some.js").read_bytes() == b"hello"


def test_a_download_trusts_the_systems_certificates_and_a_failure_gives_its_cause(tmp_path, monkeypatch):
    def refuse(_url, timeout, context):
        assert isinstance(context, truststore.SSLContext)
        raise urllib.error.URLError(ssl.SSLCertVerificationError("certificate has expired"))

    monkeypatch.setattr(packages, "cache", lambda: tmp_path)
    monkeypatch.setenv("NPM_CONFIG_REGISTRY", tmp_path.as_uri())
    monkeypatch.setattr("urllib.request.urlopen", refuse)
    with pytest.raises(Refusal) as raised:
        packages.fetch()
    assert "certificate has expired" in say(raised.value.reason)


def test_no_pinned_package_is_a_prerelease_which_its_makers_may_delete():
    versions = [pin["version"] for pins in packages.PINNED.values() for pin in pins.values()]
    assert [version for version in versions if not version.replace(".", "").isdigit()] == []


def test_a_script_is_a_script_even_where_windows_calls_it_plain_text():
    mimetypes.add_type("text/plain", ".js")
    media_types.register()
    assert mimetypes.guess_type("lab.js")[0] == "text/javascript"
