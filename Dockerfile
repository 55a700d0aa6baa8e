FROM python:3.13-slim AS build
RUN pip install --no-cache-dir 'uv>=0.14,<0.15'
WORKDIR /source
COPY pyproject.toml uv.lock README.md LICENSE ./
COPY src src
RUN UV_PROJECT_ENVIRONMENT=/opt/driftgate uv sync --frozen --no-dev --no-editable

FROM python:3.13-slim
COPY --from=build /opt/driftgate /opt/driftgate
RUN useradd --create-home driftgate && install -d -m 700 -o driftgate /data
USER driftgate
ENV PATH=/opt/driftgate/bin:$PATH DRIFTGATE_HOME=/data
WORKDIR /data
VOLUME /data
EXPOSE 8420
ENTRYPOINT ["driftgate"]
CMD ["serve", "--host", "0.0.0.0"]
