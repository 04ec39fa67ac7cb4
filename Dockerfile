FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_PROJECT_ENVIRONMENT=/opt/pegwise UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# The dependencies first, so that a change of code does not fetch them again.
COPY pyproject.toml uv.lock ./
RUN uv sync --frozen --no-install-project
COPY README.md LICENSE NOTICES.md ./
COPY src src
RUN uv sync --frozen --no-editable

FROM python:3.11-slim
# For the machines on which psycopg brings no libpq of its own, such as a Raspberry Pi.
RUN apt-get update && apt-get install --yes --no-install-recommends libpq5 && rm -rf /var/lib/apt/lists/*
RUN useradd --uid 10001 pegwise && install -d -o pegwise -m 0700 /data
COPY --from=build /opt/pegwise /opt/pegwise
ENV PATH=/opt/pegwise/bin:$PATH PEGWISE_DATA=/data
USER pegwise
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --start-period=30s \
  CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/healthz', timeout=5)"]
ENTRYPOINT ["pegwise"]
CMD ["serve", "--host", "0.0.0.0"]
