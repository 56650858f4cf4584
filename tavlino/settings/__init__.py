"""Settings, one topic a module. Operators set them through the environment."""

from .accounts import *  # noqa: F403
from .backends import *  # noqa: F403
from .environment import *  # noqa: F403
from .logs import *  # noqa: F403
from .notices import *  # noqa: F403
from .play import *  # noqa: F403
from .security import *  # noqa: F403
from .site import *  # noqa: F403
from .tasks import *  # noqa: F403
