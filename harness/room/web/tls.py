"""The certificate: the user's own, or one that is made here and kept, so that a browser's exception lasts."""

import ipaddress
import re
import ssl
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from harness.room.errors import RoomError

_LIFE = timedelta(days=365)
_LEAST_LIFE = timedelta(days=30)


@dataclass(frozen=True)
class Certificate:
    context: ssl.SSLContext
    names: tuple[str, ...]
    fingerprint: str


def load(cert: Path, key: Path | None = None) -> Certificate:
    """With no `key`, the certificate's file holds it too."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_2
    try:
        leaf = x509.load_pem_x509_certificate(cert.read_bytes())
        (key or cert).stat()  # OpenSSL does not say which file it missed
        context.load_cert_chain(cert, key, password=_no_password)
    except (ValueError, ssl.SSLError) as error:
        raise RoomError(
            f"{cert} and {key or 'the key in it'} are not a certificate and its key, in PEM and with no"
            " passphrase. Give both, with --web-cert and --web-key."
        ) from error
    except OSError as error:
        raise RoomError(f"Cannot read {error.filename or key}: {error.strerror}.") from error
    return Certificate(context, _names(leaf), leaf.fingerprint(hashes.SHA256()).hex(":").upper())


def self_signed(file: Path, names: list[str]) -> Certificate:
    names = [name for name in dict.fromkeys(names) if re.fullmatch(r"[a-z0-9.:-]+", name)]
    if not _still_serves(file, names):
        file.touch(mode=0o600)
        file.write_bytes(_make(names))
    return load(file)


def _still_serves(file: Path, names: list[str]) -> bool:
    try:
        leaf = x509.load_pem_x509_certificate(file.read_bytes())
    except (OSError, ValueError):
        return False
    return set(names) <= set(_names(leaf)) and leaf.not_valid_after_utc > datetime.now(UTC) + _LEAST_LIFE


def _make(names: list[str]) -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "codriver room")])
    leaf = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _LIFE)
        .add_extension(x509.SubjectAlternativeName(map(_general_name, names)), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + leaf.public_bytes(pem)


def _general_name(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ipaddress.ip_address(name))
    except ValueError:
        return x509.DNSName(name)


def _names(leaf: x509.Certificate) -> tuple[str, ...]:
    try:
        names = leaf.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return ()
    both = [*names.get_values_for_type(x509.DNSName), *names.get_values_for_type(x509.IPAddress)]
    return tuple(str(name).lower() for name in both)


def _no_password() -> bytes:
    """Or OpenSSL would ask for one, and the room's process has no terminal."""
    return b""
