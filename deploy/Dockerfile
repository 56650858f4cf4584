# From the root of the repository: docker build --file deploy/Dockerfile --tag tavlino .

# The full image has the C++ compiler that the engine needs on Arm.
FROM python:3.11-bookworm AS build
RUN python -m venv /opt/tavlino
COPY requirements.txt /source/
RUN /opt/tavlino/bin/pip install --no-cache-dir --requirement /source/requirements.txt
COPY deploy/build-engine.sh /source/deploy/
RUN cd /source && sh deploy/build-engine.sh /opt/tavlino/bin/python
COPY . /source
RUN /opt/tavlino/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.11-slim-bookworm
# pg_dump and pg_restore must be as new as the server in compose.yaml.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends postgresql-client-15 \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --system --uid 10001 tavlino \
    && install --directory --owner tavlino --mode 700 /data
COPY --from=build /opt/tavlino /opt/tavlino
ENV PATH=/opt/tavlino/bin:$PATH \
    TAVLINO_DATA=/data \
    TAVLINO_STATIC_ROOT=/opt/tavlino/static
RUN SECRET_KEY=unused tavlino shell --no-imports \
    --command "from tavlino.static_files import collect_if_changed; collect_if_changed()"
USER tavlino
WORKDIR /data
EXPOSE 8000
ENTRYPOINT ["tavlino"]
CMD ["serve", "--host", "0.0.0.0"]
