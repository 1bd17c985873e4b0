<?xml version="1.0" encoding="UTF-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:uuid:f6419445-8355-8a04-85f4-1638fab6653c</id><title>Vendors</title><updated>2025-04-07T04:26:40Z</updated><author><name>Vendors</name></author><link rel="self" href="https://example.com/legal/vendors/changes.xml"/>
<entry xml:lang="en"><id>urn:uuid:aa3e2657-e08a-8b98-847c-3178ad035a8f</id><title>Vendors – This notice will be withdrawn on 1 January 2099.</title><updated>2025-04-07T04:26:40Z</updated><link rel="alternate" href="https://example.com/legal/vendors/2025-04-01/"/></entry>
<entry xml:lang="en"><id>urn:uuid:41f17412-ab19-86e1-89ae-90db765b6cf0</id><title>Vendors – Effective 1 April 2025</title><updated>2025-03-26T14:41:40Z</updated><link rel="alternate" href="https://example.com/legal/vendors/2025-04-01/"/></entry>
</feed>
