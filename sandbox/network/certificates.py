"""The authorities that a sandbox trusts, and one of our own for mirrors whose password the proxy adds."""

import os
import re
import ssl
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from sandbox.network.rules import as_address

_CERTIFICATE = re.compile(rb"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----")


def bundle(texts: Iterable[bytes]) -> bytes:
    """Certificates only, each once: a user's file may hold a private key too."""
    found = (each.replace(b"\r", b"") + b"\n" for text in texts for each in _CERTIFICATE.findall(text))
    return b"".join(dict.fromkeys(found))


def read_all(files: Iterable[Path]) -> bytes:
    texts = []
    for file in dict.fromkeys(map(os.path.realpath, files)):
        with suppress(OSError):
            texts.append(Path(file).read_bytes())
    return bundle(texts)


def issue_mirror_certificate(hosts: Iterable[str]) -> tuple[bytes, ssl.SSLContext]:
    """A new authority's certificate, and a server that it vouches for. The authority's key is not kept."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec

    now, pem = datetime.now(UTC), serialization.Encoding.PEM
    signer, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))

    def named(name: str) -> x509.Name:
        return x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])

    def certificate(name: str, of: ec.EllipticCurvePrivateKey, use: x509.ExtensionType) -> bytes:
        builder = (
            x509.CertificateBuilder(named("codriver's proxy"), named(name), of.public_key())
            .serial_number(x509.random_serial_number())
            .not_valid_before(now - timedelta(days=1))
            .not_valid_after(now + timedelta(days=365))
            .add_extension(x509.BasicConstraints(ca=of is signer, path_length=None), critical=True)
            .add_extension(x509.SubjectKeyIdentifier.from_public_key(of.public_key()), critical=False)
            .add_extension(x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False)
            .add_extension(use, critical=of is signer)
        )
        return builder.sign(signer, hashes.SHA256()).public_bytes(pem)

    names = [x509.DNSName(host) if (ip := as_address(host)) is None else x509.IPAddress(ip) for host in hosts]
    signs_certificates = x509.KeyUsage(False, False, False, False, False, True, False, False, False)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with open(os.memfd_create("key"), "wb", buffering=0) as file:  # ssl reads keys only from files
        file.write(key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()))
        file.write(certificate("a package mirror", key, x509.SubjectAlternativeName(names)))
        context.load_cert_chain(f"/proc/self/fd/{file.fileno()}")
    return certificate("codriver's proxy", signer, signs_certificates), context
