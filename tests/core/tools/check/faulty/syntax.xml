<story>
  <entity>
    <value>Fish & chips</value> <!-- expect: syntax -->
  </entity>
</story>
