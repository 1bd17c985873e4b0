<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:uuid:eb6ba0cb-caf0-8a44-8693-38020ba8c264</id><title>Terms of Use</title><updated>2025-03-26T14:40:00Z</updated><author><name>Terms of Use</name></author><link rel="self" href="https://example.com/legal/terms/changes.xml"/>
<entry xml:lang="en"><id>urn:uuid:beab9c90-63bf-874a-83c6-35b174c8f9e0</id><title>Terms of Use – Effective 1 June 2025</title><updated>2025-03-26T14:40:00Z</updated><link rel="alternate" href="https://example.com/legal/terms/2025-05-01/"/><link rel="related" href="https://example.com/legal/terms/2025-05-01-changes/"/><summary>Its date was moved from 1 May 2025 on 26 March 2025.</summary></entry>
<entry xml:lang="en"><id>urn:uuid:2dde6c03-88a6-887e-80dd-3a31e5b0cf9a</id><title>Terms of Use – Effective 1 June 2025</title><updated>2025-03-15T00:53:20Z</updated><link rel="alternate" href="https://example.com/legal/terms/2025-05-01/"/><link rel="related" href="https://example.com/legal/terms/2025-05-01-changes/"/><summary>You have 45 days to pay.</summary></entry>
<entry xml:lang="en"><id>urn:uuid:b898e7ea-55f5-87be-8175-ce328adba5a7</id><title>Terms of Use – Effective 1 January 2025</title><updated>2024-11-30T20:53:20Z</updated><link rel="alternate" href="https://example.com/legal/terms/2025-01-01/"/></entry>
</feed>
