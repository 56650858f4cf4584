"""A real mail server on this machine, which takes mail only over TLS and with the password."""

import email
import email.policy
import re
import ssl
from contextlib import contextmanager
from queue import SimpleQueue

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from deploy.local.processes import free_port
from tests.production.watch import PATIENCE

USER, PASSWORD = "club", "posta-gakoa"


class Mailbox:
    def __init__(self, port, authority):
        self.letters = SimpleQueue()
        self.refusal = None
        self.environment = {
            "EMAIL_HOST": "127.0.0.1",
            "EMAIL_PORT": str(port),
            "EMAIL_HOST_USER": USER,
            "EMAIL_HOST_PASSWORD": PASSWORD,
            "EMAIL_FROM": "Bilboko kluba <club@club.test>",
            "SSL_CERT_FILE": str(authority),
        }

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if not self.refusal:
            envelope.rcpt_tos.append(address)
        return self.refusal or "250 OK"

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        if not (session.authenticated and server.transport.get_extra_info("ssl_object")):
            return "530 TLS and a password are required"
        letter = email.message_from_bytes(envelope.content, policy=email.policy.default)
        self.letters.put((envelope.rcpt_tos, letter))
        return "250 OK"

    def next_for(self, address):
        recipients, letter = self.letters.get(timeout=PATIENCE)
        assert recipients == [address]
        return letter

    def link_for(self, address):
        """The path of the link in the next letter."""
        return re.search(r"https?://[^/]+(/accounts/\S+)", self.next_for(address).get_content())[1]


@contextmanager
def mail_server(folder, starttls=True):
    """Without `starttls` it speaks TLS from the first byte, as on port 465."""
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(folder / "authority.pem")
    port = free_port()
    mailbox = Mailbox(port, folder / "authority.pem")
    tls = {"tls_context": context, "require_starttls": True}
    if not starttls:
        # aiosmtpd counts only STARTTLS as TLS, so the mailbox checks for it instead.
        tls = {"ssl_context": context, "auth_require_tls": False}
    controller = Controller(
        mailbox,
        hostname="127.0.0.1",
        port=port,
        server_hostname="mail.club.test",
        ready_timeout=PATIENCE,
        authenticator=_authenticate,
        **tls,
    )
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


def _authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=tuple(given) == (USER.encode(), PASSWORD.encode()), handled=False)
