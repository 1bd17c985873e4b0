<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:uuid:543810a7-773c-865b-83a4-ee770d33d187</id><title>Terms of Service</title><updated>2026-03-01T00:00:00Z</updated><author><name>Fernwhistle legal</name></author><link rel="self" href="https://example.com/legal/terms/changes.xml"/>
<entry xml:lang="en"><id>urn:uuid:b497363a-272c-8b0f-87b7-bbc25acd3e05</id><title>Terms of Service – Effective 1 March 2026</title><updated>2026-03-01T00:00:00Z</updated><link rel="alternate" href="https://example.com/legal/terms/2026-03-01.html"/><link rel="related" href="https://example.com/legal/terms/2026-03-01-changes.html"/><summary>You have longer to cancel and to export your notes, yearly plans are refunded by the month, and there is a new Expedition plan.</summary></entry>
<entry xml:lang="en"><id>urn:uuid:627200de-23a4-80cc-83cc-7fd275fb6df6</id><title>Terms of Service – Effective 1 September 2025</title><updated>2025-09-01T00:00:00Z</updated><link rel="alternate" href="https://example.com/legal/terms/2025-09-01.html"/><summary>Our first terms for paid plans.</summary></entry>
</feed>
